// The Copy link button of a tournament's page.

import { copy } from "../clipboard.js";
import { byId, onClick, room } from "../table/dom.js";

onClick("#copy-link", async (button) => {
  if (!(await copy(room.dataset.link, button))) byId("trouble").textContent = button.dataset.failed;
});
