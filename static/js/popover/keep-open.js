// The polyfill marks an open panel with a class, which the next frame would otherwise morph away.

htmx.registerExtension("keep-open", {
  htmx_before_morph_attr: (element, { attrName }) => !(attrName === "class" && element.matches(":popover-open")),
});
