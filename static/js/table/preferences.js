// Choices that belong to this browser, such as sound, motion, hints and shortcuts.

import { byId, embedded, onClick, room } from "./dom.js";

const KEY = embedded ? "liarsdice.embed" : "liarsdice.preferences";
const systemStill = matchMedia("(prefers-reduced-motion: reduce)");

let chosen = {};

function load() {
  // A browser that blocks storage throws. The choices then last as long as the page.
  try {
    chosen = { ...JSON.parse(localStorage.getItem(KEY)) };
  } catch {}
}

load();
// An embed always starts silent.
if (embedded) chosen.muted = true;

export function get(name) {
  const usual = { still: systemStill.matches, shortcuts: true, hints: "beginner" in room.dataset };
  return chosen[name] ?? usual[name] ?? false;
}

export const isStill = () => get("still");

export function refresh() {
  document.documentElement.className = isStill() ? "still" : "lively";
  room.classList.toggle("no-emotes", get("noEmotes"));
  room.classList.toggle("hinted", get("hints"));
  byId("mute")?.setAttribute("aria-pressed", get("muted"));
  for (const box of room.querySelectorAll("[data-preference]")) {
    box.checked = get(box.dataset.preference);
  }
}

export function set(name, value) {
  chosen[name] = value;
  refresh();
  try {
    localStorage.setItem(KEY, JSON.stringify(chosen));
  } catch {}
}

onClick("#mute", () => set("muted", !get("muted")));
onClick("input[data-preference]", (box) => set(box.dataset.preference, box.checked));
systemStill.addEventListener("change", refresh);
// Another tab has made a choice. Each embed keeps its own, so that one cannot unmute the rest.
addEventListener("storage", ({ key }) => {
  if (key !== KEY || embedded) return;
  load();
  refresh();
});
