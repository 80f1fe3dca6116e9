// Installs the service worker. Browsers withhold it on plain HTTP, and from a sandbox, which has no origin.

if (window === top && origin !== "null") navigator.serviceWorker?.register(document.currentScript.dataset.worker);
