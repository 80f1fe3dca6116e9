// The page's own messages: a refused press, and the state of the connection.

import { byId, room } from "./dom.js";
import { announce, warn } from "./announcer.js";

const SHOWN_MS = 5000;
// Most drops mend sooner than this, and are not worth a word.
const PATIENCE_MS = 1000;

// This shows the message when the status line is under a panel, or below the fold.
const toast = Object.assign(document.createElement("p"), { className: "toast", onclick: dismiss });

let refusal = "";
let connection = "live";
let trouble = "";
let fading, waiting;

export function refresh() {
  const message = refusal || trouble;
  const panel = [...document.querySelectorAll(":popover-open")].at(-1);
  const unseen = message && (panel || byId("status").getBoundingClientRect().bottom > innerHeight);
  byId("refusal").textContent = unseen ? "" : message;
  toast.textContent = message;
  if (unseen) (panel ?? room).append(toast);
  else toast.remove();
}

export const isRefusing = () => Boolean(refusal);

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
    if (state === "polling") return refusal || refuse(room.dataset.polling);
    trouble = room.dataset.offline;
    refresh();
    warn(trouble);
  }, PATIENCE_MS);
}

room.addEventListener("toggle", refresh, { capture: true });

// A page arrives with a refusal in it after a plain form was refused.
if (byId("refusal").textContent) refuse(byId("refusal").textContent);
