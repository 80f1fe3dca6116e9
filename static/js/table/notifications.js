// Calls a player back to a hidden page, by a system notification or by vibrating.

import { byId, embedded, isMyTurn, live, room } from "./dom.js";
import { refuse } from "./notices.js";
import { get, set } from "./preferences.js";

// Browsers withhold these on plain HTTP and in frames. Desktop Chromium has `vibrate`, but no motor.
const canNotify = !embedded && isSecureContext && "Notification" in window && "serviceWorker" in navigator;
const canVibrate = "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;
const notifySwitch = byId("notify");
const tag = location.pathname;

let match = byId("game")?.dataset.match;
let showing = null;

export function refresh(fresh) {
  const before = match;
  match = byId("game")?.dataset.match;
  if (fresh.includes("turn") && get("vibrate") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
  if (!notifySwitch || !document.hidden) return;
  if (fresh.includes("turn")) show("turn");
  else if (match !== before && live.querySelector(".seat.mine")) show("start");
  else if (showing === "turn" && !isMyTurn()) withdraw();
}

async function show(kind) {
  if (!isOn()) return;
  showing = kind;
  // It says nothing of the dice, because it can appear on a locked screen.
  const { body, icon, [kind]: title } = notifySwitch.dataset;
  const registration = await navigator.serviceWorker.ready;
  registration.showNotification(title, { body, icon, tag, renotify: true, data: { url: location.href } });
}

async function withdraw() {
  if (!showing) return;
  showing = null;
  const registration = await navigator.serviceWorker.ready;
  for (const notification of await registration.getNotifications({ tag })) notification.close();
}

function isOn() {
  return canNotify && get("notify") && Notification.permission === "granted";
}

async function choose() {
  const wanted = notifySwitch.checked;
  const granted = wanted && (await Notification.requestPermission()) === "granted";
  set("notify", granted);
  notifySwitch.checked = granted;
  if (wanted && !granted) refuse(notifySwitch.dataset.denied);
}

if (canVibrate) byId("vibrate")?.parentElement.removeAttribute("hidden");
if (notifySwitch && canNotify) {
  notifySwitch.parentElement.hidden = false;
  notifySwitch.addEventListener("change", choose);
  // The permission can be taken away in the browser's settings at any time.
  room.addEventListener("beforetoggle", () => (notifySwitch.checked = isOn()), { capture: true });
  document.addEventListener("visibilitychange", () => document.hidden || withdraw());
}
