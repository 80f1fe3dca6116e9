// Installs the service worker. Browsers withhold it on plain HTTP, and from a sandbox, which has no origin.

if (window === top && origin !== "null") {
  // The site works without it, so a refusal, as under an untrusted certificate, is no error.
  navigator.serviceWorker?.register(document.currentScript.dataset.worker).catch(() => {});
}
