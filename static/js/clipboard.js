const CONFIRMED_MS = 2000;

/** Copies `text`, and briefly shows that on the button. Returns whether it worked. */
export async function copy(text, button) {
  const copied = await write(text, button.parentElement);
  button.focus();
  if (copied) {
    button.dataset.label ??= button.textContent;
    button.textContent = button.dataset.done;
    setTimeout(() => (button.textContent = button.dataset.label), CONFIRMED_MS);
  }
  return copied;
}

async function write(text, near) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP, as on a home network, browsers offer only the older execCommand API.
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "spoken" });
    near.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}
