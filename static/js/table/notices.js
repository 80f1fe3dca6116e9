// The status line's own messages: a refused press, and the state of the connection.

import { byId, room } from "./dom.js";
import { announce, warn } from "./announcer.js";

const SHOWN_MS = 4000;
// Most drops mend sooner than this, and are not worth a word.
const PATIENCE_MS = 1500;

let refusal = "";
let connection = "live";
let trouble = "";
let fading, waiting;

export function refresh() {
  byId("refusal").textContent = refusal || trouble;
}

export function refuse(message) {
  refusal = message;
  refresh();
  announce(message);
  clearTimeout(fading);
  fading = setTimeout(dismiss, SHOWN_MS);
}

export function dismiss() {
  refusal = "";
  refresh();
}

/** `state` is "live", "polling" or "offline". */
export function setConnection(state) {
  if (state === connection) return;
  connection = state;
  clearTimeout(waiting);
  trouble = "";
  refresh();
  if (state === "live") return;
  waiting = setTimeout(() => {
    // Polling can last all evening, so it does not keep the line.
    if (state === "polling") return refuse(room.dataset.polling);
    trouble = room.dataset.offline;
    refresh();
    warn(trouble);
  }, PATIENCE_MS);
}

// A page arrives with a refusal in it after a plain form was refused.
if (byId("refusal").textContent) refuse(byId("refusal").textContent);
