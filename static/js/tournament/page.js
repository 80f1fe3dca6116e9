// Keeps a tournament's page up to date, and takes a player to their table when it is dealt.

import * as connection from "../table/connection.js";
import { byId, live, room } from "../table/dom.js";
import * as wakeLock from "../table/wake-lock.js";
import * as countdown from "./countdown.js";

// Most drops mend sooner than this, and are not worth a word.
const PATIENCE_MS = 2000;
// Someone who came from their table, or from the organiser's buttons, stays for this round.
const staying = new URLSearchParams(location.search).get("stay");

let version = Number(room.dataset.version);
let leaving = false;
let state, waiting;

async function show(frame) {
  if (leaving || frame.version < version) return;
  version = frame.version;
  await htmx.swap({ sourceElement: live, target: live, swap: "innerMorph", text: frame.html });
  refresh();
}

function refresh() {
  const { entry, round, table } = byId("mine").dataset;
  if (table && round !== staying) {
    leaving = true;
    // This page is replaced in the history, because going back to it would only lead here again.
    return location.replace(table);
  }
  byId(`entry-${entry}`)?.setAttribute("aria-current", "true");
  countdown.refresh();
  wakeLock.refresh();
}

function showConnection(now) {
  if (now === state) return;
  state = now;
  clearTimeout(waiting);
  byId("trouble").textContent = "";
  if (now === "offline") waiting = setTimeout(() => (byId("trouble").textContent = room.dataset.offline), PATIENCE_MS);
}

refresh();
connection.open({ onFrame: show, onRefusal() {}, onChange: showConnection });
