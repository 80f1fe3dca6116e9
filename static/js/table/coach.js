// Shows the coach's suggestion when it is asked for, and makes that move ready to play.

import { announce } from "./announcer.js";
import { byId, onClick } from "./dom.js";
import { chooseBid } from "./picker.js";

onClick("#suggest", ({ dataset: { call, quantity, face } }) => {
  if (!call) chooseBid(Number(quantity), face);
  byId("status").classList.add("suggesting");
  byId(call ?? "bid").focus();
  announce(byId("suggestion").textContent);
});
