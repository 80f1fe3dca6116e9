// Focus moves only when an update has taken away the control that had it.

import { byId, embedded, isMyTurn, live } from "./dom.js";

export function restore(before) {
  // A frame must not take the focus from the page around it.
  if (document.querySelector(":popover-open") || (embedded && !document.hasFocus())) return;
  const now = document.activeElement;
  const adrift = now === document.body || now.disabled || !now.offsetParent || now === byId("status");
  // Someone who has not yet entered the game is brought in only for their turn.
  if (!adrift || (before === document.body && !isMyTurn())) return;
  const choices = isMyTurn() ? [".faces :checked", "#liar"] : ["#next:enabled", ".holding #see-result", "#rematch:enabled"];
  const target = choices.map((selector) => live.querySelector(selector)).find(Boolean);
  (target ?? byId("status")).focus({ preventScroll: true });
}
