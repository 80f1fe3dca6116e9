// The status line's own messages: a refused command, and a lost connection.

import { byId, room } from "./dom.js";
import { announce, warn } from "./news.js";

const SHOWN_MS = 4000;
// Most drops mend sooner than this, and are not worth a word.
const PATIENCE_MS = 1500;

let refusal = "";
let offline = false;
let fading, waiting;

export function refresh() {
  byId("refusal").textContent = refusal || (offline ? room.dataset.offline : "");
}

export function refuse(message) {
  refusal = message;
  refresh();
  announce(message);
  clearTimeout(fading);
  fading = setTimeout(() => {
    refusal = "";
    refresh();
  }, SHOWN_MS);
}

export function setOffline(lost) {
  clearTimeout(waiting);
  offline = false;
  refresh();
  if (!lost) return;
  waiting = setTimeout(() => {
    offline = true;
    refresh();
    warn(room.dataset.offline);
  }, PATIENCE_MS);
}

// One that came with the page, after a plain form was refused.
if (byId("refusal").textContent) refuse(byId("refusal").textContent);
