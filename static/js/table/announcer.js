// Tells screen readers what has happened, once each. The live regions are outside the swapped HTML.

import { byId, live } from "./dom.js";
import { get } from "./preferences.js";

const KEPT_LINES = 5;
// A region that changes as the page loads is often not read out.
export const FIRST_LINE_MS = 400;

// This is how far the event log has been read: the match, the turn, and the kinds of event at it.
let heard = {};
// These are the remarks of the last frame, by key.
let remarks = new Map();

function unmet() {
  const match = byId("game")?.dataset.match ?? "lobby";
  if (match !== heard.match) heard = { match, turn: -1 };
  return [...byId("event-log").querySelectorAll("li")].filter(({ dataset }) => {
    const turn = Number(dataset.turn);
    if (turn > heard.turn) heard = { match, turn, kinds: new Set() };
    return turn === heard.turn && !heard.kinds.has(dataset.kind) && heard.kinds.add(dataset.kind);
  });
}

function newRemarks() {
  const before = remarks;
  // They are copied, because the next frame is morphed into the same elements.
  const items = [...(byId("remarks")?.children ?? [])];
  remarks = new Map(items.map(({ dataset, textContent: text }) => [dataset.key, { text, ended: dataset.ended }]));
  const wanted = (key) => !(key.startsWith("emote") && get("noEmotes"));
  return [
    ...[...before].filter(([key, { ended }]) => ended && !remarks.has(key)).map(([, { ended }]) => ended),
    ...[...remarks].filter(([key, { text }]) => wanted(key) && before.get(key)?.text !== text).map(([, { text }]) => text),
  ];
}

/** On arrival the state is summed up, and only a roll that has just been made is acted out. */
export function takeFirst() {
  const kinds = unmet().map((item) => item.dataset.kind);
  newRemarks();
  setTimeout(announce, FIRST_LINE_MS, summary());
  return kinds[0] === "roll" && !kinds.includes("bid") ? ["roll"] : [];
}

/** Announces what is new as one message, and returns the kinds of event in it. */
export function takeFresh() {
  const fresh = unmet();
  const lines = [...fresh.map((item) => item.textContent), ...newRemarks()];
  if (lines.length) announce(lines.join(" "));
  return fresh.map((item) => item.dataset.kind);
}

export function readState() {
  announce(summary());
}

/** Forgets what has been announced, for a table that has gone back to an earlier version. */
export function startOver() {
  heard = {};
  takeFirst();
}

function summary() {
  return live.querySelector("[data-summary]").dataset.summary;
}

export function announce(text) {
  const region = byId("announcer");
  region.append(line(text));
  if (region.children.length > KEPT_LINES) region.firstChild.remove();
}

export function warn(text) {
  byId("alert").replaceChildren(line(text));
}

function line(text) {
  return Object.assign(document.createElement("p"), { textContent: text });
}
