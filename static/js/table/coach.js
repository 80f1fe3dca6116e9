// Shows the coach's suggestion when it is asked for, and makes that move ready to play.
// A second press brings the odds back.

import { announce } from "./announcer.js";
import { byId, onClick } from "./dom.js";
import { chooseBid } from "./picker.js";

onClick("#suggest", ({ dataset: { call, quantity, face } }) => {
  if (!byId("status").classList.toggle("suggesting")) return;
  if (!call) chooseBid(Number(quantity), face);
  byId(call ?? "bid").focus();
  announce(byId("suggestion").textContent);
});
