// This gives a table that is a plain form the picker and keys, and reads out each new page.

import { announce, FIRST_LINE_MS } from "./announcer.js";
import { byId } from "./dom.js";
import "./keys.js";
import * as picker from "./picker.js";

picker.refresh();
setTimeout(announce, FIRST_LINE_MS, `${byId("verdict")?.textContent ?? ""} ${byId("game").dataset.summary}`);
