import { byId, room } from "./dom.js";
import { readState } from "./announcer.js";
import { refuse } from "./notices.js";
import { announceChoice, chooseFace, step } from "./picker.js";
import { get } from "./preferences.js";
import { skip } from "./staging.js";

function aimAt(call) {
  if (byId(call)?.disabled === false) return byId(call).focus();
  // Away from the picker, so that the Enter which follows does not make a bid.
  byId("status").focus();
  refuse(room.dataset.noCall);
}

function shortcut(key) {
  if (/^[1-6]$/.test(key)) {
    chooseFace(key);
    announceChoice();
  } else if (key === "-" || key === "_") step(-1);
  else if (key === "+" || key === "=") step(1);
  else if (key === "l") aimAt("liar");
  else if (key === "c") aimAt("calza");
  else if (key === "s") readState();
  else return false;
  // Enter should now make this bid, not press whichever button had the focus.
  if (!"lcs".includes(key) && document.activeElement.matches("body, button, a, .faces input, [tabindex]")) {
    document.querySelector(".faces :checked")?.focus();
  }
  return true;
}

function handle({ key, target, repeat }) {
  if (key === " ") return !target.matches(".tool") && skip();
  if (key === "Enter") {
    // A held key must not play the next turn too.
    if (repeat) return true;
    if (!target.matches("body, .picker input")) return false;
    (byId("bid") ?? byId("next"))?.click();
    return true;
  }
  return get("shortcuts") && shortcut(key.toLowerCase());
}

document.addEventListener("keydown", (event) => {
  const elsewhere = event.ctrlKey || event.metaKey || event.altKey || !byId("game");
  if (elsewhere || document.querySelector(":popover-open")) return;
  if (handle(event)) event.preventDefault();
});
