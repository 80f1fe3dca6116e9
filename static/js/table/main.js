// The server renders the table. This takes each new frame, and lets every part catch up with it.

import * as clock from "./clock.js";
import * as presses from "./presses.js";
import * as connection from "./connection.js";
import { live, room } from "./dom.js";
import * as focus from "./focus.js";
import "./invitation.js";
import "./keys.js";
import * as announcer from "./announcer.js";
import * as notices from "./notices.js";
import * as picker from "./picker.js";
import * as preferences from "./preferences.js";
import * as staging from "./staging.js";

let version = Number(room.dataset.version);

async function show(frame) {
  if (frame.version < version) return;
  const changed = frame.version > version;
  version = frame.version;
  const focused = document.activeElement;
  await htmx.swap({ sourceElement: live, target: live, swap: "innerMorph", text: frame.html });
  refresh(announcer.takeFresh());
  presses.refresh(changed);
  if (changed) focus.restore(focused);
}

function refresh(fresh) {
  preferences.refresh();
  notices.refresh();
  picker.refresh();
  clock.refresh();
  staging.refresh(fresh);
  staging.showTitle();
}

refresh(announcer.takeFirst());

room.addEventListener("sheetrisen", () => {
  presses.refresh(false);
  focus.restore(document.activeElement);
});

connection.open({
  onFrame: show,
  onRefusal(message) {
    notices.refuse(message);
    presses.unlock();
  },
  onDrop: presses.unlock,
  onChange: notices.setConnection,
});
