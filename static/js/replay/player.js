// Plays and pauses a replay. While it plays, each step is animated as in a live game.

import { byId } from "../table/dom.js";
import * as staging from "../table/staging.js";
import * as steps from "./steps.js";

// Each kind of step is shown for this long, at normal speed.
const STAYS_MS = { roll: 1800, bid: 2200, call: 6300, leave: 2500 };

let timer;

const isPlaying = () => byId("play").matches(".playing");
const pace = () => (byId("speed").ariaPressed === "true" ? 0.5 : 1);

function setPlaying(playing) {
  const button = byId("play");
  clearTimeout(timer);
  button.classList.toggle("playing", playing);
  button.ariaLabel = playing ? button.dataset.pause : button.dataset.play;
}

export function pause() {
  setPlaying(false);
  staging.cut();
}

export function toggle() {
  if (isPlaying()) return pause();
  setPlaying(true);
  advance();
}

export function toggleSpeed() {
  byId("speed").ariaPressed = pace() === 1;
}

async function advance() {
  const next = steps.current() < steps.last() ? steps.current() + 1 : 1;
  if (!(await steps.show(next)) || !isPlaying()) return;
  const { dataset } = byId("game");
  dataset.pace = pace();
  staging.refresh([dataset.kind]);
  if (next === steps.last()) setPlaying(false);
  else timer = setTimeout(advance, STAYS_MS[dataset.kind] * pace());
}
