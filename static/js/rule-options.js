// Turning on a rule turns off those that it replaces, as Spot on does Calza.

// This listens for `input`, so that it has run before anything that listens for `change`.
document.addEventListener("input", ({ target }) => {
  if (!target.checked || !target.dataset.replaces) return;
  for (const name of target.dataset.replaces.split(" ")) target.form.elements[name].checked = false;
});
