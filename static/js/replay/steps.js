// Moves between steps without reloading. Each is also a plain link.

import { byId, live } from "../table/dom.js";
import { announce } from "../table/news.js";

let wanted = current();
let asking;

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
  wanted = Math.max(1, Math.min(step, last()));
  const address = `?step=${wanted}&view=${byId("game").dataset.view}`;
  byId("scrubber").value = wanted;
  asking?.abort();
  asking = new AbortController();
  try {
    const response = await fetch(`${address}&frame`, { signal: asking.signal });
    if (!response.ok) throw new Error(response.statusText);
    await htmx.swap({ sourceElement: live, target: live, swap: "innerMorph", text: await response.text() });
  } catch (error) {
    // The page at that address says what is wrong.
    if (error.name !== "AbortError") location.assign(address);
    return false;
  }
  remember(address);
  markTranscript();
  announce(byId("story").textContent);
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
