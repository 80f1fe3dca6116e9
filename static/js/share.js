// Keeps the line of HTML and its preview in step with the options, and copies it.

import { copy } from "./clipboard.js";

let asking;

document.getElementById("embed-options")?.addEventListener("change", async ({ currentTarget: form }) => {
  const address = `?${new URLSearchParams(new FormData(form))}`;
  asking?.abort();
  asking = new AbortController();
  try {
    const response = await fetch(address, { signal: asking.signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const id of ["embed-code", "embed-preview"]) {
      document.getElementById(id).replaceChildren(...page.getElementById(id).children);
    }
    history.replaceState(null, "", address);
  } catch (error) {
    // Fall back to a page load. Even an error page is better than HTML for the wrong options.
    if (error.name !== "AbortError") form.submit();
  }
});

document.addEventListener("click", async ({ target }) => {
  const field = document.getElementById(target.dataset.copy);
  if (field && !(await copy(field.value, target))) field.select();
});
