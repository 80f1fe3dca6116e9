// Counts down from the time that the server said was left. Only the server ends a turn.

import { byId, isMyTurn, room } from "./dom.js";
import { warn } from "./announcer.js";
import { isStill } from "./preferences.js";
import { play } from "./sound.js";

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;

let deadline, ticker, shown;
// Only these elements are told the time. Setting it on the room would restyle the whole table at each tick.
let gauges = [];

export function refresh() {
  clearInterval(ticker);
  for (const gauge of gauges) gauge.style.removeProperty("--time-left");
  gauges = byId("clock") ? room.querySelectorAll("#clock, .seat:has(.active) .avatar") : [];
  if (byId("waited")) countUp(performance.now() - Number(byId("waited").dataset.ms));
  if (byId("clock")) {
    deadline = performance.now() + Number(byId("clock").dataset.msLeft);
    ticker = setInterval(tick, 100);
    tick();
  } else room.classList.remove("hurry");
}

function countUp(since) {
  const show = () => (byId("waited").textContent = Math.floor((performance.now() - since) / 1000));
  ticker = setInterval(show, 250);
}

function tick() {
  const whole = Number(byId("clock").dataset.seconds);
  const left = Math.max(0, Math.min(whole, (deadline - performance.now()) / 1000));
  const seconds = Math.ceil(left);
  if (byId("timer").textContent !== String(seconds)) byId("timer").textContent = seconds;
  const share = Math.min(1, (isStill() ? seconds : left) / whole).toFixed(3);
  for (const gauge of gauges) gauge.style.setProperty("--time-left", share);
  room.classList.toggle("hurry", seconds <= HURRY_SECONDS);

  if (isMyTurn() && seconds < shown) {
    if (shown > HURRY_SECONDS && seconds <= HURRY_SECONDS) warn(room.dataset.hurry);
    if (seconds > 0 && seconds <= TICKING_SECONDS) play("tick");
  }
  shown = seconds;
}
