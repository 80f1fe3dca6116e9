// Choices that belong to this browser: sound, motion, emotes, vibration and shortcuts.

import { byId, embedded, onClick, room } from "./dom.js";

const KEY = embedded ? "liarsdice.embed" : "liarsdice.preferences";
const systemStill = matchMedia("(prefers-reduced-motion: reduce)");

// A browser that blocks storage throws. The choices then last as long as the page.
let chosen = {};
try {
  chosen = { ...JSON.parse(localStorage.getItem(KEY)) };
} catch {}
// An embed always starts silent.
if (embedded) chosen.muted = true;

export function get(name) {
  return chosen[name] ?? { still: systemStill.matches, shortcuts: true }[name] ?? false;
}

export const isStill = () => get("still");

export function refresh() {
  document.documentElement.className = isStill() ? "still" : "lively";
  room.classList.toggle("no-emotes", get("noEmotes"));
  byId("mute").ariaPressed = get("muted");
  for (const box of room.querySelectorAll("[data-preference]")) {
    box.checked = get(box.dataset.preference);
  }
}

function set(name, value) {
  chosen[name] = value;
  refresh();
  try {
    localStorage.setItem(KEY, JSON.stringify(chosen));
  } catch {}
}

onClick("#mute", () => set("muted", !get("muted")));
onClick("input[data-preference]", (box) => set(box.dataset.preference, box.checked));
systemStill.addEventListener("change", refresh);
