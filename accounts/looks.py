"""The portraits, dice styles and cup styles, and their prices in the shop."""

import secrets
from collections.abc import Collection
from typing import NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _


class Portrait(models.TextChoices):
    FOX = "fox", _("Fox")
    OWL = "owl", _("Owl")
    BEAR = "bear", _("Bear")
    CAT = "cat", _("Cat")
    FROG = "frog", _("Frog")
    RABBIT = "rabbit", _("Rabbit")
    PIG = "pig", _("Pig")
    RACCOON = "raccoon", _("Raccoon")
    PANDA = "panda", _("Panda")
    PENGUIN = "penguin", _("Penguin")
    WOLF = "wolf", _("Wolf")
    TIGER = "tiger", _("Tiger")


class DiceStyle(models.TextChoices):
    IVORY = "ivory", _("Ivory")
    SEA_GLASS = "sea-glass", _("Sea glass")
    ROSE = "rose", _("Rose quartz")
    LAPIS = "lapis", _("Lapis")
    OBSIDIAN = "obsidian", _("Obsidian")
    GOLD = "gold", _("Gold")


class CupStyle(models.TextChoices):
    LEATHER = "leather", _("Leather")
    OXBLOOD = "oxblood", _("Oxblood")
    EBONY = "ebony", _("Ebony")
    PEWTER = "pewter", _("Pewter")
    PORCELAIN = "porcelain", _("Porcelain")
    BRASS = "brass", _("Brass")


class Item(NamedTuple):
    """One portrait, dice style or cup style. `slot` names the User field that stores it."""

    slot: str
    style: models.TextChoices
    price: int

    @property
    def key(self) -> str:
        return f"{self.slot}-{self.style}"

    @property
    def ledger_source(self) -> str:
        return f"shop:{self.key}"


_PRICES: dict[models.TextChoices, int] = {
    DiceStyle.SEA_GLASS: 5,
    DiceStyle.ROSE: 20,
    DiceStyle.LAPIS: 60,
    DiceStyle.OBSIDIAN: 120,
    DiceStyle.GOLD: 300,
    CupStyle.OXBLOOD: 15,
    CupStyle.EBONY: 30,
    CupStyle.PEWTER: 60,
    CupStyle.PORCELAIN: 100,
    CupStyle.BRASS: 250,
    Portrait.PANDA: 25,
    Portrait.PENGUIN: 50,
    Portrait.WOLF: 90,
    Portrait.TIGER: 150,
}
_SLOTS: dict[str, type[models.TextChoices]] = {
    "dice": DiceStyle,
    "cup": CupStyle,
    "portrait": Portrait,
}
_ITEMS = [Item(slot, each, _PRICES.get(each, 0)) for slot, kind in _SLOTS.items() for each in kind]
ITEMS = {item.key: item for item in _ITEMS}


def random_portrait(unlike: Collection[str] = ()) -> str:
    free = [each for each in Portrait if each not in _PRICES and each not in unlike]
    return secrets.choice(free).value
