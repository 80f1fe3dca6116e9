// Counts down from the time that the server said was left. Only the server ends a turn.

import { byId, isMyTurn, room } from "./dom.js";
import { warn } from "./news.js";
import { isStill } from "./preferences.js";
import { play } from "./sound.js";

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;

let deadline, ticker, shown;

export function refresh() {
  clearInterval(ticker);
  if (byId("clock")) {
    deadline = performance.now() + Number(byId("clock").dataset.msLeft);
    ticker = setInterval(tick, 100);
    tick();
  } else {
    room.classList.remove("hurry");
    room.style.removeProperty("--time-left");
  }
}

function tick() {
  const whole = Number(byId("clock").dataset.seconds);
  const left = Math.max(0, Math.min(whole, (deadline - performance.now()) / 1000));
  const seconds = Math.ceil(left);
  byId("timer").textContent = seconds;
  room.style.setProperty("--time-left", Math.min(1, (isStill() ? seconds : left) / whole));
  room.classList.toggle("hurry", seconds <= HURRY_SECONDS);

  if (isMyTurn() && seconds < shown) {
    if (shown > HURRY_SECONDS && seconds <= HURRY_SECONDS) warn(room.dataset.hurry);
    if (seconds > 0 && seconds <= TICKING_SECONDS) play("tick");
  }
  shown = seconds;
}
