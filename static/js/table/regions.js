// Keeps the socket's own copy of the table, because most of its frames hold only what has changed.
// The page cannot serve as that copy: scripts change it, and polling can run ahead of the socket.

const table = document.createElement("template");

/** Returns the whole table's HTML after this frame. */
export function assemble({ html, regions = {} }) {
  if (html) table.innerHTML = html;
  for (const [id, region] of Object.entries(regions)) table.content.getElementById(id).outerHTML = region;
  return table.innerHTML;
}
