// Sends what was pressed over the socket, and guards against presses that were not meant.

import { MOVES, send } from "./connection.js";
import { byId, live, room } from "./dom.js";

// A tap aimed at the last state must not land on the next one.
const GUARD_MS = 300;
// Skip to result takes the place of Liar!, and cannot be undone.
const SKIP_GUARD_MS = 1000;

let sent = false;
// These are the timers that will lift the guards, by the button's id.
const guarded = new Map();
let offered = onOffer();

function buttons() {
  return [...live.querySelectorAll("#dock .actions .button")];
}

function onOffer() {
  const enabled = buttons().filter((button) => !button.disabled && button.offsetParent);
  return { turn: byId("turn")?.value, ids: enabled.map((button) => button.id) };
}

// This uses aria-disabled, because disabling a button takes the focus off it.
function showLock() {
  for (const button of buttons()) button.ariaDisabled = sent || guarded.has(button.id) ? "true" : null;
}

function guard(ids) {
  for (const id of ids) {
    clearTimeout(guarded.get(id));
    const lift = () => guarded.delete(id) && showLock();
    guarded.set(id, setTimeout(lift, id === "skip" ? SKIP_GUARD_MS : GUARD_MS));
  }
  showLock();
}

export function refresh(changed) {
  const before = offered;
  offered = onOffer();
  if (changed) sent = false;
  const different = offered.turn !== before.turn || String(offered.ids) !== String(before.ids);
  // Other buttons mean the same on every turn, so they are guarded only as they appear.
  guard(offered.ids.filter((id) => (MOVES.includes(id) ? different : !before.ids.includes(id))));
}

export function unlock() {
  sent = false;
  showLock();
}

// This listens for the click, because a form in a sandboxed frame never fires `submit`.
room.addEventListener("click", (event) => {
  if (event.target.closest("#dock .actions [aria-disabled]")) return event.preventDefault();
  const button = event.target.closest("button");
  if (button?.type !== "submit" || button.form?.id !== "table-form") return;
  event.preventDefault();
  if (button.closest("#actions")) {
    sent = true;
    showLock();
  }
  if ("closes" in button.dataset) button.closest("[popover]").hidePopover();
  room.dispatchEvent(new CustomEvent("press", { detail: button.value }));
  send({ ...Object.fromEntries(new FormData(button.form)), action: button.value });
});

// The tap that dismisses a panel also reaches whatever is behind it.
room.addEventListener("beforetoggle", () => guard(offered.ids), { capture: true });
