// Keeps an embed working in a sandboxed frame, where forms cannot submit and new tabs may not open.

import { copy } from "./clipboard.js";

const byId = (id) => document.getElementById(id);

let posting = false;

async function post(form) {
  if (posting) return;
  posting = true;
  const response = await fetch(form.action, { method: "POST" }).catch(() => null);
  if (response?.redirected) return location.replace(response.url);
  posting = false;
  const { failed, tooMany } = byId("embed-trouble").dataset;
  byId("embed-trouble").textContent = response?.status === 429 ? tooMany : failed;
  document.querySelector(":popover-open")?.hidePopover();
}

function openTab(link) {
  const tab = open(link.href);
  if (tab) return (tab.opener = null);
  if (link.dataset.framed) {
    byId("framed").querySelector("iframe").src = link.dataset.framed;
    return byId("framed").showPopover();
  }
  byId("blocked-link").value = link.href;
  byId("blocked").showPopover();
}

document.addEventListener("click", (event) => {
  const { form } = event.target.closest("button") ?? {};
  const link = event.target.closest("a[href]");
  const target = link?.target || document.querySelector("base")?.target;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (form?.hasAttribute("data-by-script")) post(form);
  else if (link && target === "_blank") openTab(link);
  else return;
  event.preventDefault();
});

// A replay would otherwise play on behind the game.
byId("framed")?.addEventListener("toggle", ({ target, newState }) => {
  if (newState === "closed") target.querySelector("iframe").src = "about:blank";
});

byId("copy-blocked").addEventListener("click", async ({ target }) => {
  if (!(await copy(byId("blocked-link").value, target))) byId("blocked-link").select();
});
