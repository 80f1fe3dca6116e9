// Gives popovers to a browser that has none, such as Safari 16.
// Only a script that is written into the page is sure to run before the modules.

if (!("popover" in HTMLElement.prototype)) {
  const { polyfill, keeper } = document.currentScript.dataset;
  document.write(`<script src="${polyfill}"></script><script defer src="${keeper}"></script>`);
}
