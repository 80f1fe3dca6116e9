// Keeps each element with `data-news` up to date from that address. Its child's key says what it shows.

// This is what the tab said before urgent news took its title.
let title;

for (const region of document.querySelectorAll("[data-news]")) {
  const timer = setInterval(async () => {
    const shown = region.firstElementChild;
    if ("final" in shown.dataset) return clearInterval(timer);
    if (document.hidden && !("whileHidden" in region.dataset)) return;
    const response = await fetch(region.dataset.news).catch(() => null);
    if (!response?.ok) return;
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").body.firstElementChild;
    if (fresh.dataset.key === shown.dataset.key) return;
    region.replaceChildren(fresh);
    if (document.title === shown.dataset.urgent) document.title = title;
    if (!fresh.dataset.urgent) return;
    [title, document.title] = [document.title, fresh.dataset.urgent];
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
  }, 1000 * region.dataset.seconds);
}
