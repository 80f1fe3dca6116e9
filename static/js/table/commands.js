// Sends what was pressed over the socket, and guards against presses that were not meant.

import { send } from "./connection.js";
import { byId, live, room } from "./dom.js";

// A tap aimed at the last state must not land on the next one.
const GUARD_MS = 300;

let sent = false;
let guard = null;
let offered = onOffer();

function buttons() {
  return [...live.querySelectorAll('button[name="action"]')];
}

function onOffer() {
  const enabled = buttons().filter((button) => !button.disabled && button.id !== "skip");
  return enabled.length ? [byId("turn")?.value, ...enabled.map((button) => button.id)].join() : "";
}

// aria-disabled, because disabling a button takes the focus off it.
function showLock() {
  for (const button of buttons()) button.ariaDisabled = sent || guard ? "true" : null;
}

function raiseGuard() {
  clearTimeout(guard);
  guard = setTimeout(() => {
    guard = null;
    showLock();
  }, GUARD_MS);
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
  if (sent || guard) return event.preventDefault();
  const fields = Object.fromEntries(new FormData(event.target));
  delete fields.csrfmiddlewaretoken;
  if (send({ ...fields, action: event.submitter.value })) event.preventDefault();
  sent = true;
  showLock();
});

// At the end of a game, Home takes the place of Liar!
room.addEventListener("click", (event) => {
  if (guard && event.target.closest("#home")) event.preventDefault();
});

// The tap that dismisses a panel also reaches whatever is behind it.
room.addEventListener("beforetoggle", raiseGuard, { capture: true });

byId("comforts")?.addEventListener("change", ({ currentTarget: form }) => {
  if (!send(Object.fromEntries(new FormData(form)))) form.submit();
});
