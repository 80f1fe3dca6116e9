// The Copy link button, and the panels that a page opens with.

import { copy } from "../clipboard.js";
import { onClick, room } from "./dom.js";
import { announce } from "./announcer.js";
import { refuse } from "./notices.js";

onClick("#copy-link", async (button) => {
  if (await copy(room.dataset.link, button)) announce(button.dataset.done);
  else refuse(button.dataset.failed);
});

// A refused form or a notice comes open, but as a real popover it can also be closed.
for (const panel of document.querySelectorAll(".reopened")) {
  panel.classList.remove("reopened");
  panel.showPopover();
}
