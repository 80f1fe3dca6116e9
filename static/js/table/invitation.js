// The Copy link button, and the lobby's form for changing your look.

import { copy } from "../clipboard.js";
import { onClick, room } from "./dom.js";
import { announce } from "./news.js";
import { refuse } from "./notices.js";

onClick("#copy-link", async (button) => {
  if (await copy(room.dataset.link, button)) announce(button.dataset.done);
  else refuse(button.dataset.failed);
});

// A refused form comes back open, but as a real popover it can also be closed.
const refused = document.querySelector(".reopened");
refused?.classList.remove("reopened");
refused?.showPopover();
