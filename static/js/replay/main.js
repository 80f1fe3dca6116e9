// Wires a replay's buttons, scrubber and keys.

import { byId, onClick, room } from "../table/dom.js";
import * as preferences from "../table/preferences.js";
import * as player from "./player.js";
import * as steps from "./steps.js";

const jump = (id) => () => steps.show(Number(byId(id).dataset.to));
const KEYS = {
  ArrowLeft: () => steps.by(-1),
  ArrowRight: () => steps.by(1),
  "Shift+ArrowLeft": jump("previous-round"),
  "Shift+ArrowRight": jump("next-round"),
  Home: () => steps.show(1),
  End: () => steps.show(steps.last()),
};
const BUTTONS = { "previous-move": KEYS.ArrowLeft, "next-move": KEYS.ArrowRight };

function go(where) {
  player.pause();
  where();
}

room.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-to]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(BUTTONS[link.id] ?? (() => steps.show(Number(link.dataset.to))));
  if (link.closest("#transcript")) scrollTo(0, 0);
});

byId("scrubber").addEventListener("input", ({ target }) => go(() => steps.show(target.valueAsNumber)));
onClick("#play", player.toggle);
onClick("#speed", player.toggleSpeed);
room.addEventListener("stepfailed", player.pause);

// Following the link would add to the history, and land on round 1.
room.addEventListener("click", (event) => {
  if (event.target.id !== "open-transcript") return;
  event.preventDefault();
  byId("menu").hidePopover();
  byId("transcript").querySelector("[aria-current]").focus();
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector(":popover-open")) return;
  const where = KEYS[(event.shiftKey ? "Shift+" : "") + event.key];
  if (where) go(where);
  else if (event.key === " " && !event.target.matches("button") && scrollY < innerHeight / 2) player.toggle();
  else return;
  event.preventDefault();
});

preferences.refresh();
steps.markTranscript();
