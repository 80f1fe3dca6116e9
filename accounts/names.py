import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

# The longest name that fits a seat on a small phone.
MAX_LENGTH = 20

_PUNCTUATION = " .-_'’"
_MANNERS = (
    *("Bold", "Brave", "Breezy", "Cagey", "Calm", "Canny", "Cheery", "Cool", "Crafty", "Dapper"),
    *("Daring", "Eager", "Gentle", "Hardy", "Honest", "Jolly", "Keen", "Lucky", "Merry", "Nimble"),
    *("Plucky", "Quiet", "Salty", "Sharp", "Sly", "Steady", "Sunny", "Swift", "Wily", "Wry"),
)
_TRADES = (
    *("Archer", "Baker", "Barber", "Bosun", "Brewer", "Carter", "Cook", "Cooper", "Diver"),
    *("Drover", "Farmer", "Fiddler", "Glover", "Mason", "Miller", "Miner", "Pilot", "Piper"),
    *("Potter", "Ranger", "Sailor", "Scout", "Skipper", "Smith", "Tailor", "Tinker", "Weaver"),
)


def validate_name(name: str) -> None:
    """Letters, marks and digits of any script are welcome. Symbols and controls are not."""
    allowed = all(unicodedata.category(char)[0] in "LMN" or char in _PUNCTUATION for char in name)
    if not allowed or not any(char.isalnum() for char in name):
        raise ValidationError(
            _("Use letters and digits, with spaces, dots, dashes or apostrophes if you like."),
            code="invalid",
        )


VALIDATORS = [validate_name]


def generate() -> str:
    return f"{secrets.choice(_MANNERS)} {secrets.choice(_TRADES)}"
