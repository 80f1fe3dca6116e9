// Frames and presses by ordinary HTTP requests, for when there is no socket.

import { room } from "./dom.js";

const EVERY_MS = 1500;
// After two polls in a row with no answer, the page counts as offline.
const OFFLINE_MS = 2.5 * EVERY_MS;
const GIVE_UP_MS = 8000;
// The room has gone, or its viewer is suspended or is now someone else. The page itself says which.
const OUT_OF_DATE = [403, 404, 409];

let handlers, poller;
let answeredAt = -Infinity;

export function open(given) {
  handlers = given;
  // A page that was out of sight may have slept, and another tab may have logged in or sat down.
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  addEventListener("focus", poll);
}

export function start() {
  if (poller) return;
  poller = setInterval(tick, EVERY_MS);
  answeredAt = -Infinity;
  tick();
}

export function stop() {
  clearInterval(poller);
  poller = null;
}

/** Resolves to a frame, to an object with an `error`, or to null if no answer came. */
export function post(fields) {
  return ask(room.dataset.frame, { method: "POST", body: new URLSearchParams(fields) });
}

function tick() {
  if (performance.now() - answeredAt > OFFLINE_MS) handlers.onChange("offline");
  poll();
}

async function poll() {
  const address = new URL(room.dataset.frame, location);
  if (poller) address.searchParams.set("polling", "");
  const askedAt = performance.now();
  const frame = await ask(address);
  if (!frame) return;
  answeredAt = performance.now();
  if (poller) handlers.onChange("polling");
  handlers.onFrame(frame, askedAt);
}

async function ask(address, options) {
  try {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(GIVE_UP_MS) });
    if (OUT_OF_DATE.includes(response.status)) location.reload();
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}
