// Keeps the screen on during a game, and on any page that shows `data-awake`.
// Browsers offer this only over HTTPS, and not to an embed.

import { embedded } from "./dom.js";

// A singleplayer game can wait for ever, and should not drain a phone that has been put down.
const IDLE_MS = 10 * 60 * 1000;

let held = null;
let idle;

export function refresh() {
  clearTimeout(idle);
  if (embedded || document.hidden || !document.querySelector("#game:not(.over), [data-awake]")) return release();
  // A phone that is saving power refuses.
  held ??= navigator.wakeLock?.request("screen").catch(() => null);
  idle = setTimeout(release, IDLE_MS);
}

function release() {
  held?.then((lock) => lock?.release());
  held = null;
}

document.addEventListener("visibilitychange", refresh);
