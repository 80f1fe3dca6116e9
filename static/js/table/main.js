// The server renders the table. This takes each new frame, and lets every part catch up with it.

import * as clock from "./clock.js";
import "./coach.js";
import * as presses from "./presses.js";
import * as connection from "./connection.js";
import { live, room } from "./dom.js";
import "./double-taps.js";
import * as focus from "./focus.js";
import "./invitation.js";
import "./keys.js";
import * as announcer from "./announcer.js";
import * as notices from "./notices.js";
import * as notifications from "./notifications.js";
import * as picker from "./picker.js";
import * as preferences from "./preferences.js";
import * as soloOptions from "./solo-options.js";
import * as staging from "./staging.js";
import * as wakeLock from "./wake-lock.js";

let version = Number(room.dataset.version);
let shownAt = 0;

/** `askedAt` is when the frame's request was made, or its socket was opened. */
async function show(frame, askedAt) {
  const older = frame.version < version;
  // An older frame is usually just late. If it was asked for after the one that is showing
  // arrived, then the server has really gone back, as it does when a backup is restored.
  if (older && askedAt <= shownAt) return;
  const changed = frame.version !== version;
  version = frame.version;
  shownAt = performance.now();
  const focused = document.activeElement;
  await htmx.swap({ sourceElement: live, target: live, swap: "innerMorph", text: frame.html });
  if (older) announcer.startOver();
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
  soloOptions.refresh();
  notifications.refresh(fresh);
  wakeLock.refresh();
  focus.bringTurnIntoView();
}

refresh(announcer.takeFirst());

// The end of a reveal uncovers other buttons.
room.addEventListener("staged", () => {
  preferences.refresh();
  presses.refresh(false);
  focus.restore(document.activeElement);
});

connection.open({
  onFrame: show,
  onRefusal(message) {
    if (message) notices.refuse(message);
    presses.unlock();
    soloOptions.refresh();
  },
  onChange: notices.setConnection,
});
