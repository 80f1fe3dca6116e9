// Keeps the caption on Play now in step with the choices under it.

import "./rule-options.js";

const form = document.getElementById("set-up");

function showChoices() {
  const chosen = new FormData(form);
  for (const word of form.querySelectorAll("[data-name]")) {
    word.hidden = chosen.get(word.dataset.name) !== word.dataset.value;
  }
}

form.addEventListener("change", showChoices);
// Going back to the page restores the form without a change event.
addEventListener("pageshow", showChoices);
