// Acts out what has just happened: the roll, a bid, the reveal and the game-over sheet.

import { byId, live, onClick, room } from "./dom.js";
import { isStill } from "./preferences.js";
import { play } from "./sound.js";

// These are milliseconds at pace 1. css/table/motion.css uses the same ones.
const ROLLED = 700;
const COUNT_STARTS = 1500;
const COUNT_LASTS = 1800;
const LONGEST_COUNT_STEP = 220;
const DIE_LOST = 3700;
const STAGED = 4200;
const HELD = 6300;
const COUNT_UP = 800;
const FILL = 600;

let cues = [];
let pace = 1;
// Someone who has pressed Skip to result is shown nothing more until the sheet.
let skipping = false;

function cue(ms, action) {
  cues.push(setTimeout(action, ms * pace));
}

export function cut() {
  cues.forEach(clearTimeout);
  cues = [];
  room.classList.remove("rolling", "staging", "holding", "risen");
}

export function refresh(fresh) {
  const game = byId("game");
  if (!game) return cut();
  pace = Number(game.dataset.pace);
  room.style.setProperty("--ms", `${pace}ms`);

  if (skipping) byId("sheet") ? raiseSheet() : cut();
  else if (fresh.includes("call") && live.querySelector(".revealed")) reveal();
  else if (fresh.includes("end")) raiseSheet();
  else if (fresh.includes("roll")) roll();
  else if (fresh.includes("bid")) play("bid", Number(byId("latest-events")?.dataset.bidHeight ?? 0));

  if (fresh.includes("reward") && !room.matches(".holding")) countUp();
  if (fresh.includes("turn")) play("turn");
}

/** The last reveal's result is kept from the tab's title until it has been seen. */
export function showTitle() {
  if (room.matches(".holding")) return;
  document.title = `${live.querySelector("[data-title]").dataset.title} · ${room.dataset.site}`;
}

/** Jumps to the verdict, or from there to the sheet. Returns whether there was anything to skip. */
export function skip() {
  if (room.matches(".staging")) {
    cut();
    holdSheet(HELD - STAGED);
    endStaging();
  } else if (room.matches(".holding")) raiseSheet();
  else return false;
  return true;
}

function roll() {
  cut();
  play("roll");
  if (isStill()) return;
  room.classList.add("rolling");
  cue(ROLLED, cut);
}

function reveal() {
  cut();
  play("call");
  holdSheet(HELD);
  if (isStill() || !pace) return;

  const seats = [...live.querySelectorAll(".seat")].sort((a, b) => a.id.localeCompare(b.id));
  const matches = seats.flatMap((seat) => [...seat.querySelectorAll(".counts")]);
  const sockets = live.querySelectorAll(".socket .die");
  const step = Math.min(LONGEST_COUNT_STEP, COUNT_LASTS / matches.length);
  matches.forEach((die, nth) => {
    const at = COUNT_STARTS + nth * step;
    for (const shown of [die, sockets[nth]]) shown?.style.setProperty("--counted-at", at);
    cue(at, () => play("count", nth / matches.length));
  });
  room.classList.add("staging");
  cue(DIE_LOST, () => play(live.querySelector(".lost-die") ? "loss" : "gain"));
  cue(STAGED, endStaging);
}

function endStaging() {
  room.classList.remove("staging");
  room.dispatchEvent(new Event("staged"));
}

// The last reveal gets its full time before the sheet covers it.
function holdSheet(ms) {
  if (!byId("sheet")) return;
  room.classList.add("holding");
  cue(ms, raiseSheet);
}

function raiseSheet() {
  cut();
  skipping = false;
  room.classList.add("risen");
  delete room.dataset.beginner;
  play(byId("sheet").matches(".won") ? "win" : "end");
  countUp();
  showTitle();
  room.dispatchEvent(new Event("staged"));
}

function countUp() {
  if (isStill() || !pace) return;
  const start = performance.now();
  requestAnimationFrame(function frame() {
    const elapsed = performance.now() - start;
    const done = Math.min(1, elapsed / COUNT_UP);
    const filled = Math.max(0, Math.min(1, (elapsed - COUNT_UP) / FILL));
    const bar = byId("level");
    if (bar) bar.value = bar.dataset.from * (1 - filled) + bar.dataset.to * filled;
    for (const total of live.querySelectorAll("[data-total]")) {
      total.textContent = Math.round(total.dataset.total * done);
    }
    if (filled < 1) requestAnimationFrame(frame);
  });
}

onClick(".felt, .tally, .status", skip);
onClick("#see-result:not([aria-disabled])", () => (byId("sheet") ? raiseSheet() : skip()));
room.addEventListener("press", ({ detail }) => (skipping = detail === "skip"));
