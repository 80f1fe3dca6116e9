// Shows the offline page and opens notifications. It caches nothing, so it never shows a stale table.

const OFFLINE_PAGE = "{{ offline_page|escapejs }}";

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => {
  // With preloading, a page is fetched without waiting for this worker to wake.
  event.waitUntil(Promise.all([clients.claim(), registration.navigationPreload?.enable()]));
});

addEventListener("fetch", (event) => {
  const { mode, method } = event.request;
  // A form is left to the browser while it could be sent, so that its cookies and origin are untouched.
  if (mode === "navigate" && (method === "GET" || !navigator.onLine)) event.respondWith(open(event));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(returnTo(event.notification.data.url));
});

async function open(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    return new Response(OFFLINE_PAGE, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
}

async function returnTo(url) {
  const pages = await clients.matchAll({ type: "window" });
  const table = pages.find((page) => page.url === url);
  await (table ? table.focus() : clients.openWindow(url));
}
