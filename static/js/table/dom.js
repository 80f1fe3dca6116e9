export const byId = (id) => document.getElementById(id);

// Unlike most of the table, these two are never replaced.
export const room = byId("room");
export const live = byId("live");

export const embedded = "embedded" in room.dataset;

export const isMyTurn = () => byId("status").hasAttribute("data-my-turn");

export function onClick(selector, handle) {
  room.addEventListener("click", (event) => {
    const target = event.target.closest(selector);
    if (target) handle(target);
  });
}
