// A double click must not send a form twice: on a first visit, that would make two guests.

// A response should come within this time, so a later click is a deliberate retry.
const WAIT_MS = 5000;

let sentAt = new WeakMap();

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - sentAt.get(event.target) < WAIT_MS) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});

// Going back can restore the page as it was left.
addEventListener("pageshow", (event) => {
  if (event.persisted) sentAt = new WeakMap();
});
