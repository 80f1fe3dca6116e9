// Focus moves only when an update has taken away the control that had it. A short window scrolls to a new turn.

import { byId, embedded, isMyTurn, live } from "./dom.js";
import { isRefusing } from "./notices.js";

export function restore(before) {
  // A frame must not take the focus from the page around it.
  if (document.querySelector(":popover-open") || (embedded && !document.hasFocus())) return;
  // Someone who is typing a name carries on, even if the field has moved.
  if (before.name === "guest_name") live.querySelector("#sit-name input")?.focus({ preventScroll: true });
  const now = document.activeElement;
  // After a refused key the focus stays off the picker, so that Enter does not make some other bid.
  const resting = now === byId("status") && !isRefusing();
  const adrift = now === document.body || now.disabled || !now.offsetParent || resting;
  // Someone who has not yet entered the game is brought in only for their turn.
  if (!adrift || (before === document.body && !isMyTurn())) return;
  const choices = isMyTurn() ? [".faces :checked", "#liar"] : ["#see-result", "#next:enabled", "#onward", "#rematch:enabled"];
  const target = choices.map((selector) => live.querySelector(selector)).find((each) => each?.offsetParent);
  (target ?? byId("status")).focus({ preventScroll: true });
}

let turnInView;

export function bringTurnIntoView() {
  const turn = isMyTurn() && byId("turn").value;
  if (!turn || turn === turnInView) return;
  turnInView = turn;
  // This is not scrollIntoView, which would also scroll the page around a frame.
  if (byId("dock").getBoundingClientRect().bottom > innerHeight + 1) {
    scrollBy(0, live.querySelector(".seat.mine").getBoundingClientRect().top);
  }
}
