// Keeps a tournament's big screen up to date, and lit.

import "../news.js";
import { live } from "../table/dom.js";
import * as wakeLock from "../table/wake-lock.js";

new MutationObserver(wakeLock.refresh).observe(live, { childList: true });
wakeLock.refresh();
