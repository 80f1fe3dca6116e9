// Counts down to the deadline in the heading. It goes by the server's time, as a phone's may be wrong.

import { byId, room } from "../table/dom.js";

const serverAhead = Date.parse(room.dataset.now) - Date.now();

export function refresh() {
  if (!byId("countdown")) return;
  const left = Date.parse(byId("countdown").dataset.due) - serverAhead - Date.now();
  const seconds = Math.max(0, Math.round(left / 1000));
  byId("time-left").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

setInterval(refresh, 500);
