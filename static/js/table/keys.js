// The keyboard's shortcuts at the table.

import { byId, room } from "./dom.js";
import { readState } from "./announcer.js";
import { announceChoice, chooseFace, refuseChoice, step } from "./picker.js";
import { get } from "./preferences.js";
import { skip } from "./staging.js";

const SHORTCUTS = {
  "-": () => stepBy(-1),
  _: () => stepBy(-1),
  "+": () => stepBy(1),
  "=": () => stepBy(1),
  l: () => aimAt("liar"),
  c: () => aimAt(byId("calza") ? "calza" : "spot-on"),
  s: readState,
};
// Where a layout has other characters on these keys, as Russian does, they work by their position.
const BY_POSITION = { Minus: "-", Equal: "+", KeyL: "l", KeyC: "c", KeyS: "s" };

function meaningOf({ key, code, shiftKey }) {
  // The number row comes first, because on AZERTY its 6 types a minus.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.at(-1);
  return /^[\w+=-]$/.test(key) ? key.toLowerCase() : BY_POSITION[code];
}

function aimAt(call) {
  if (byId(call)?.disabled === false) byId(call).focus();
  else refuseChoice(room.dataset.noCall);
}

function stepBy(dice) {
  step(dice);
  aimAtPicker();
}

function choose(face) {
  if (!chooseFace(face)) return;
  announceChoice();
  aimAtPicker();
}

// Enter should now make this bid, not press whichever button had the focus.
function aimAtPicker() {
  if (document.activeElement.matches("body, button, a, .faces input, [tabindex]")) {
    document.querySelector(".faces :checked")?.focus();
  }
}

function handle(event) {
  const { key, target, repeat } = event;
  if (key === " ") return !target.matches(".tool") && skip();
  if (key === "Enter") {
    // A held key must not play the next turn too.
    if (repeat) return true;
    if (!target.matches("body, .picker input")) return false;
    [byId("bid"), byId("see-result"), byId("next")].find((button) => button?.offsetParent)?.click();
    return true;
  }
  const meaning = get("shortcuts") && meaningOf(event);
  const action = /^\d$/.test(meaning) ? () => choose(meaning) : SHORTCUTS[meaning];
  action?.();
  return Boolean(action);
}

document.addEventListener("keydown", (event) => {
  const elsewhere = event.ctrlKey || event.metaKey || event.altKey || event.target.closest(".field");
  if (elsewhere || !byId("game") || document.querySelector(":popover-open")) return;
  if (handle(event)) event.preventDefault();
});
