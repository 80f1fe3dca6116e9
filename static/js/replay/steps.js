// Moves between steps without reloading. Each is also a plain link.

import { byId, live } from "../table/dom.js";
import { announce } from "../table/announcer.js";

let wanted = current();
let requests = 0;
let loading;

export function current() {
  return Number(byId("game").dataset.step);
}

export function last() {
  return Number(byId("scrubber").max);
}

/** Counted from the step last asked for, so that quick presses add up. */
export function by(moves) {
  return show(wanted + moves);
}

/** Resolves to whether the step was shown: a later request takes over from this one. */
export async function show(step) {
  const request = ++requests;
  wanted = Math.max(1, Math.min(step, last()));
  byId("scrubber").value = wanted;
  // One at a time, because a drag asks for steps faster than the server allows.
  await loading;
  if (request !== requests) return false;
  loading = load(wanted);
  if (!(await loading) || request !== requests) return false;
  announce(byId("story").textContent);
  return true;
}

async function load(step) {
  const address = `?step=${step}&view=${byId("game").dataset.view}`;
  try {
    const response = await fetch(`${address}&frame`);
    if (!response.ok) throw new Error(response.statusText);
    await htmx.swap({ sourceElement: live, target: live, swap: "innerMorph", text: await response.text() });
  } catch {
    // The page at that address says what is wrong.
    location.assign(address);
    return false;
  }
  remember(address);
  markTranscript();
  return true;
}

function remember(address) {
  // Safari throws after 100 of these in 10 seconds, as a drag can make.
  try {
    history.replaceState(null, "", address);
  } catch {}
}

export function markTranscript() {
  const transcript = byId("transcript");
  if (!transcript) return;
  transcript.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const line = transcript.querySelector(`[data-to="${current()}"]`);
  line.ariaCurrent = "step";
  // Only its own column scrolls. Below the table, following it would take the table out of sight.
  transcript.scrollTop = line.offsetTop - transcript.clientHeight / 2;
}
