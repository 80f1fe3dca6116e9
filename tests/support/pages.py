import re

from bs4 import BeautifulSoup

# Most of a page's tags, and slow to parse.
DRAWINGS = re.compile(r"<defs>.*?</defs>|<use [^>]*>", re.DOTALL)


class Page(BeautifulSoup):
    """A page or a frame, read as a player would."""

    def __init__(self, html):
        text = html.decode() if isinstance(html, bytes) else html
        super().__init__(DRAWINGS.sub("", text), "html.parser")

    def words(self, selector):
        element = self.select_one(selector)
        return " ".join(element.get_text().split()) if element else ""

    def can_press(self, button):
        return self.select_one(f"#{button}:not([disabled])") is not None

    @property
    def turn(self):
        field = self.select_one("#turn")
        return field["value"] if field else ""

    @property
    def my_turn(self):
        return self.can_press("bid") or self.can_press("liar")

    @property
    def over(self):
        return self.select_one("#sheet") is not None

    @property
    def hand(self):
        return self.select_one(".mine .hand")["aria-label"]

    @property
    def dice_in_play(self):
        return int(re.match(r"\d+", self.words("h1 b"))[0])

    @property
    def suggested(self):
        return {
            "quantity": self.select_one("#quantity")["value"],
            "face": self.select_one("[name=face][checked]")["value"],
        }

    @property
    def refusal(self):
        return self.words("#refusal")
