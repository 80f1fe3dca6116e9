// Tells screen readers what has happened, once each. The live regions are outside the swapped HTML.

import { byId } from "./dom.js";
import { get } from "./preferences.js";

const KEPT_LINES = 5;
// A region that changes as the page loads is often not read out.
const FIRST_LINE_MS = 400;

// How far the news has got: the match, its latest turn, and the items met at that turn.
let heard = {};
// What held at the last frame, by key.
let remarks = new Map();

function unmet() {
  const match = byId("game")?.dataset.match ?? "lobby";
  if (match !== heard.match) heard = { match, turn: -1 };
  return [...byId("event-log").children].filter(({ dataset }) => {
    const turn = Number(dataset.turn);
    if (turn > heard.turn) heard = { match, turn, kinds: new Set() };
    return turn === heard.turn && !heard.kinds.has(dataset.kind) && heard.kinds.add(dataset.kind);
  });
}

function newRemarks() {
  const before = remarks;
  // Copied, because the next frame is morphed into the same elements.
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
  setTimeout(announce, FIRST_LINE_MS, byId("event-log").dataset.summary);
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
  announce(byId("event-log").dataset.summary);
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
