// The second tap of a pair must not press a panel's button that has just come under the finger.

import { room } from "./dom.js";

const PAIR_MS = 500;
const PAIR_PIXELS = 24;

let first;

function ignoreSecond(event) {
  const button = event.target.closest("button");
  // A key press also makes a click, which has no place on the screen.
  if (!event.detail) return;
  const near = first && Math.hypot(event.clientX - first.x, event.clientY - first.y) < PAIR_PIXELS;
  const paired = near && event.timeStamp - first.at < PAIR_MS;
  if (paired && button !== first.button && button?.type === "submit" && button.closest(".panel")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else first = { button, x: event.clientX, y: event.clientY, at: event.timeStamp };
}

room.addEventListener("click", ignoreSecond, { capture: true });
