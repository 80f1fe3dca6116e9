"""Builds a table from a socket's frames, as the page's script does."""

import re


def assemble(html, frame):
    """Returns the whole table after this frame."""
    html = frame.get("html", html)
    for id, region in frame.get("regions", {}).items():
        (opening,) = re.finditer(rf'<(\w+)[^<>]* id="{id}"', html)
        depth = 0
        for tag in re.compile(rf"<(/?){opening[1]}\b[^>]*>").finditer(html, opening.start()):
            depth += -1 if tag[1] else 1
            if not depth:
                break
        html = html[: opening.start()] + region + html[tag.end() :]
    return html


def comparable(html):
    """Without what depends on the moment of rendering, and on the space between elements."""
    timeless = re.sub(r'(ms-left="|left">|data-ms=")\d+(">\d+)?', r"\1", html)
    return re.sub(r">\s+<", "><", timeless).strip()
