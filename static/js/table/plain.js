// This gives a table that is a plain form the picker and keys, and reads out each new page.

import { announce, FIRST_LINE_MS } from "./announcer.js";
import { byId } from "./dom.js";
import "./keys.js";
import * as picker from "./picker.js";

// Each page's buttons lie where the last page's did, so the second half of a double tap must miss.
const GUARD_MS = 500;
for (const button of document.querySelectorAll("#dock .actions .button")) {
  button.ariaDisabled = "true";
  button.addEventListener("click", (event) => button.ariaDisabled && event.preventDefault());
  setTimeout(() => (button.ariaDisabled = null), GUARD_MS);
}

picker.refresh();
setTimeout(announce, FIRST_LINE_MS, `${byId("verdict")?.textContent ?? ""} ${byId("game").dataset.summary}`);
