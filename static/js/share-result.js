// Share opens a phone's share sheet. Anywhere else it copies the line.

import { copy } from "./clipboard.js";

const line = document.getElementById("line");

document.getElementById("share")?.addEventListener("click", async ({ currentTarget: button }) => {
  const text = line.textContent;
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  if (!(await copy(text, button))) getSelection().selectAllChildren(line);
});
