// Try again is a plain form. This gives it the table's picker and keys, and reads out each new page.

import { announce, FIRST_LINE_MS } from "../table/announcer.js";
import { byId } from "../table/dom.js";
import "../table/keys.js";
import * as picker from "../table/picker.js";

picker.refresh();
setTimeout(announce, FIRST_LINE_MS, `${byId("verdict")?.textContent ?? ""} ${byId("game").dataset.summary}`);
