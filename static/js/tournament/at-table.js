// At a tournament's table: fills the standings panel, and goes back to the tournament after the game.

import { byId, live, room } from "../table/dom.js";

// This is how long the result is shown, at pace 1.
const RESULT_MS = 8000;
const REFILL_MS = 10000;

const news = byId("tournament-news");

let refilling, shown, leaving;

async function fill() {
  const response = await fetch(news.dataset.address).catch(() => null);
  const html = response?.ok && (await response.text());
  if (html && html !== shown) news.innerHTML = shown = html;
}

byId("tournament-panel").addEventListener("toggle", ({ newState }) => {
  clearInterval(refilling);
  if (newState !== "open") return;
  fill();
  refilling = setInterval(fill, REFILL_MS);
});

function leaveOnceSeen() {
  const link = live.querySelector("[data-follow]");
  // The last call is acted out before the result is shown.
  if (link && !room.matches(".holding")) {
    leaving ??= setTimeout(() => location.replace(link.href), RESULT_MS * news.dataset.pace);
  } else {
    clearTimeout(leaving);
    leaving = null;
  }
}

new MutationObserver(leaveOnceSeen).observe(room, { subtree: true, childList: true, attributeFilter: ["class"] });
leaveOnceSeen();
