// Lists what overlaps, is cut off or is too small to tap. Tests run it in the page.
(mayScroll) => {
  const faults = [];
  const scope = [...document.querySelectorAll(":popover-open")].at(-1) ?? document.body;
  const name = (element) => `<${element.localName} ${element.id || element.getAttribute("class")}>`;

  function isShown(element) {
    if (!element.checkVisibility({ visibilityProperty: true })) return false;
    for (let at = element; at; at = at.parentElement) {
      if (getComputedStyle(at).clipPath !== "none") return false;
    }
    return true;
  }

  const pieces = [];
  const controls = "a, button, summary, input";
  for (const element of scope.querySelectorAll(`${controls}, .die, .portrait, .qr, .cup, .plate, .bubble`)) {
    if (!isShown(element)) continue;
    const box = element.getBoundingClientRect();
    if (element.matches(controls) && Math.min(box.width, box.height) < 43.9) {
      faults.push(`${name(element)} is only ${box.width} by ${box.height}`);
    }
    // An unseen radio button lies over its own label on purpose, and the emote button over a portrait.
    const owner = element.matches("[type=radio], .talk") ? element.parentElement : element;
    pieces.push({ element: owner, box, name: name(element) });
  }

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    if (!data.trim() || !isShown(element)) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    // The big screen cuts a long name short on purpose. Its one line is then listed twice.
    const cut = [element, element.parentElement].find((each) => getComputedStyle(each).textOverflow === "ellipsis");
    for (const line of [...range.getClientRects()].slice(cut ? -1 : 0)) {
      // A line's box is taller than its letters.
      const box = new DOMRect(line.x, line.y + line.height / 6, line.width, (line.height * 2) / 3);
      if (cut) box.width = Math.min(box.width, cut.getBoundingClientRect().right - box.x);
      // With the longest names, a replay's story scrolls in its own box.
      if (box.bottom > element.closest(".story")?.getBoundingClientRect().bottom) continue;
      pieces.push({ element, box, name: `"${data.trim()}"`, text: true });
    }
  }

  const shared = (a, b) =>
    Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  const holds = (outer, inner) => !outer.text && outer.element.contains(inner.element);
  const spills = (box, frame, down = true) =>
    box.left < frame.left - 1 || box.right > frame.right + 1 ||
    (down && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1));
  // The Liar! stamp lands on the edge of its caller's portrait or nameplate.
  const stamped = (a, b) => a.element.matches(".stamp") && !b.text && b.element.matches(".plate, .portrait, .avatar");

  pieces.forEach((piece, index) => {
    if (spills(piece.box, new DOMRect(0, 0, innerWidth, innerHeight), !mayScroll && !piece.element.closest(".history, .transcript"))) {
      faults.push(`${piece.name} is off the screen`);
    }
    const frame = piece.element.closest(".button, .plate, .felt, .sheet, .panel, .dock, .deck, .lobby");
    if (frame && spills(piece.box, frame.getBoundingClientRect(), !frame.matches(".panel"))) {
      faults.push(`${piece.name} spills out of ${name(frame)}`);
    }
    for (const other of pieces.slice(index + 1)) {
      const meant = holds(piece, other) || holds(other, piece) || stamped(piece, other) || stamped(other, piece);
      if (!meant && shared(piece.box, other.box) > 1) faults.push(`${piece.name} overlaps ${other.name}`);
    }
  });

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const below = document.querySelector(".transcript")?.getBoundingClientRect().height ?? 0;
  if (scrollHeight > innerHeight + Math.ceil(below) && !mayScroll) faults.push("the page scrolls");
  return faults;
}
