// The Copy link button, and the lobby's form for changing your look.

import { onClick, room } from "./dom.js";
import { announce } from "./news.js";
import { refuse } from "./notices.js";

const CONFIRMED_MS = 2000;

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP, as on a home network, browsers offer only this older way.
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "spoken" });
    room.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}

onClick("#copy-link", async (button) => {
  const copied = await copy(room.dataset.link);
  button.focus();
  if (!copied) return refuse(button.dataset.failed);
  button.textContent = button.dataset.done;
  announce(button.dataset.done);
  setTimeout(() => (button.textContent = button.dataset.label), CONFIRMED_MS);
});

// A refused form comes back open, but as a real popover it can also be closed.
const refused = document.querySelector(".reopened");
refused?.classList.remove("reopened");
refused?.showPopover();
