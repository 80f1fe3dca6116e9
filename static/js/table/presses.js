// Sends what was pressed over the socket, and guards against presses that were not meant.

import { send } from "./connection.js";
import { byId, live, room } from "./dom.js";

// A tap aimed at the last state must not land on the next one.
const GUARD_MS = 300;

let sent = false;
let guard = null;
let offered = onOffer();

function buttons() {
  return [...live.querySelectorAll("#actions .button")];
}

function onOffer() {
  const enabled = buttons().filter((button) => !button.disabled && button.id !== "skip" && button.offsetParent);
  return enabled.length ? [byId("turn")?.value, ...enabled.map((button) => button.id)].join() : "";
}

// This uses aria-disabled, because disabling a button takes the focus off it.
function showLock() {
  for (const button of buttons()) button.ariaDisabled = sent || guard ? "true" : null;
}

function raiseGuard() {
  clearTimeout(guard);
  guard = setTimeout(() => {
    guard = null;
    showLock();
  }, GUARD_MS);
  showLock();
}

export function refresh(changed) {
  const before = offered;
  offered = onOffer();
  if (changed) sent = false;
  if (offered && offered !== before) raiseGuard();
  showLock();
}

export function unlock() {
  sent = false;
  showLock();
}

byId("table-form").addEventListener("submit", (event) => {
  const { submitter, target: form } = event;
  event.preventDefault();
  if (submitter.closest("#actions")) {
    sent = true;
    showLock();
  }
  if ("closes" in submitter.dataset) submitter.closest("[popover]").hidePopover();
  send({ ...Object.fromEntries(new FormData(form)), action: submitter.value });
});

room.addEventListener("click", (event) => {
  if (event.target.closest("#actions [aria-disabled]")) event.preventDefault();
});

// The tap that dismisses a panel also reaches whatever is behind it.
room.addEventListener("beforetoggle", raiseGuard, { capture: true });

byId("solo-options")?.addEventListener("change", ({ currentTarget: form }) => {
  send(Object.fromEntries(new FormData(form)));
});
