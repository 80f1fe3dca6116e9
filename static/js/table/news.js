// Tells screen readers what has happened, once each. The live regions are outside the swapped HTML.

import { byId } from "./dom.js";

const KEPT_LINES = 5;
// A region that changes as the page loads is often not read out.
const FIRST_LINE_MS = 400;

// How far the news has got: the match, its latest turn, and the items met at that turn.
let heard = {};

function unmet() {
  const match = byId("game")?.dataset.match ?? "lobby";
  if (match !== heard.match) heard = { match, turn: -1 };
  return [...byId("news").children].filter(({ dataset }) => {
    const turn = Number(dataset.turn);
    if (turn > heard.turn) heard = { match, turn, kinds: new Set() };
    return turn === heard.turn && !heard.kinds.has(dataset.kind) && heard.kinds.add(dataset.kind);
  });
}

/** On arrival the state is summed up, and only a roll that has just been made is acted out. */
export function takeFirst() {
  const kinds = unmet().map((item) => item.dataset.kind);
  setTimeout(announce, FIRST_LINE_MS, byId("news").dataset.summary);
  return kinds[0] === "roll" && !kinds.includes("bid") ? ["roll"] : [];
}

/** Announces what is new as one message, and returns the kinds of event in it. */
export function takeFresh() {
  const fresh = unmet();
  if (fresh.length) announce(fresh.map((item) => item.textContent).join(" "));
  return fresh.map((item) => item.dataset.kind);
}

export function readState() {
  announce(byId("news").dataset.summary);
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
