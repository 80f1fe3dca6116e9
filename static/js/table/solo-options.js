// The menu's Coach and Fast pace switches. They belong to the room, so the server has the last word.

import { send } from "./connection.js";
import { byId } from "./dom.js";

const form = byId("solo-options");

export function refresh() {
  for (const box of form?.querySelectorAll("[type=checkbox]") ?? []) {
    box.checked = byId("game")?.hasAttribute(`data-${box.name}`);
  }
}

form?.addEventListener("change", () => send(Object.fromEntries(new FormData(form))));
