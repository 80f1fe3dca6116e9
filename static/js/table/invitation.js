// The lobby's Copy link button, and its form for changing your look.

import { byId, onClick } from "./dom.js";
import { announce } from "./news.js";
import { refuse } from "./notices.js";

const CONFIRMED_MS = 2000;
// Not `location`, which is another address after a refused form.
const roomAddress = location.origin + byId("table-form").getAttribute("action");
const label = byId("copy-link")?.textContent;

onClick("#copy-link", async (button) => {
  try {
    await navigator.clipboard.writeText(roomAddress);
  } catch {
    // Browsers offer no clipboard over plain HTTP, except on localhost.
    return refuse(button.dataset.failed);
  }
  button.textContent = button.dataset.done;
  announce(button.dataset.done);
  setTimeout(() => (button.textContent = label), CONFIRMED_MS);
});

// A refused form comes back open, but as a real popover it can also be closed.
const refused = document.querySelector(".reopened");
refused?.classList.remove("reopened");
refused?.showPopover();
