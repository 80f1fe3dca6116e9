// Keeps the estimate under the form in step with its choices.

import "../rule-options.js";

const form = document.getElementById("new-tournament");

let asking;

async function showLength() {
  const choices = new URLSearchParams(new FormData(form));
  for (const name of ["csrfmiddlewaretoken", "name"]) choices.delete(name);
  asking?.abort();
  const { signal } = (asking = new AbortController());
  const answer = await fetch(`${form.dataset.length}?${choices}`, { signal })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (!signal.aborted) document.getElementById("length").textContent = answer;
}

form.addEventListener("change", showLength);
