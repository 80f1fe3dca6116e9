import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

# This is the longest name that fits a seat on a small phone.
MAX_LENGTH = 20

_PUNCTUATION = " .-_'’"
# Unicode counts these as letters or marks, but they draw nothing.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# No script needs this many marks on one letter, and they would spill over the next line.
_TOO_MANY_MARKS = "M" * 5

# These are matched after every l has been replaced by i, since the two look alike.
_RESERVED_WORD = re.compile(
    "admin.*|.*admin(istrator)?s?|.*moderator.*|mods?|staff|officiai|support|system"
    "|(easy|medium|hard)?bots?|iiarsdice.*"
)
_RESERVED_NAMES = ("you", "formerpiayer")
_DIGITS_AS_LETTERS = str.maketrans("01345", "oieas")

_ADJECTIVES = (
    *("Bold", "Brave", "Breezy", "Cagey", "Calm", "Canny", "Cheery", "Cool", "Crafty", "Dapper"),
    *("Daring", "Eager", "Gentle", "Hardy", "Honest", "Jolly", "Keen", "Lucky", "Merry", "Nimble"),
    *("Plucky", "Quiet", "Salty", "Sharp", "Sly", "Steady", "Sunny", "Swift", "Wily", "Wry"),
)
_NOUNS = (
    *("Archer", "Baker", "Barber", "Bosun", "Brewer", "Carter", "Cook", "Cooper", "Diver"),
    *("Drover", "Farmer", "Fiddler", "Glover", "Mason", "Miller", "Miner", "Pilot", "Piper"),
    *("Potter", "Ranger", "Sailor", "Scout", "Skipper", "Smith", "Tailor", "Tinker", "Weaver"),
)


def validate_name(name: str) -> None:
    """Accept letters, marks and digits of any script. Refuse symbols and control characters."""
    kinds = "".join(" " if char in _PUNCTUATION else unicodedata.category(char)[0] for char in name)
    legible = re.fullmatch("(?: |[LN]M*)+", kinds) and kinds.strip()
    if not legible or _TOO_MANY_MARKS in kinds or _INVISIBLE.search(name):
        raise ValidationError(
            _("Use letters and digits, with spaces, dots, dashes or apostrophes if you like."),
            code="invalid",
        )


def validate_no_disguise(name: str) -> None:
    # Django runs every validator, even on a name that it has already found too long.
    if len(name) <= MAX_LENGTH and any(map(_is_reserved, _readings(name))):
        raise ValidationError(
            _("That name could pass for a bot or for staff. Choose another."), code="reserved"
        )


# The username field uses only the first, so that an operator can call their own account "admin".
VALIDATORS = [validate_name, validate_no_disguise]


def key(name: str) -> str:
    """Normalise a name for comparison, ignoring case, spacing, encoding and look-alike letters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(map(_as_latin, folded)).split())


def generate() -> str:
    return f"{secrets.choice(_ADJECTIVES)} {secrets.choice(_NOUNS)}"


def _readings(name: str) -> list[list[str]]:
    """The ways to read a name as a list of words, with digits taken as letters or skipped."""
    letters = unicodedata.normalize("NFKD", name)
    latin = "".join(_as_latin(char) for char in letters if not unicodedata.combining(char))
    spellings = [latin, re.sub("(?<=[a-z])(?=[A-Z])", " ", latin)]
    spellings += [each.translate(_DIGITS_AS_LETTERS) for each in spellings]
    return [re.findall(r"[^\W\d_]+", each.lower().replace("l", "i")) for each in spellings]


def _is_reserved(words: list[str]) -> bool:
    whole = "".join(words)
    return whole in _RESERVED_NAMES or any(
        _RESERVED_WORD.fullmatch(word) for word in [whole, *words]
    )


def _as_latin(char: str) -> str:
    if char.isascii():
        return char
    # This is imported here because loading its tables would slow the start of every command.
    from confusable_homoglyphs.confusables import confusables_data

    twins: list[str] = [twin["c"] for twin in confusables_data.get(char, [])]
    return next((twin for twin in twins if twin.isascii() and twin.isalpha()), char)
