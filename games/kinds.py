"""What differs between kinds of room. Code asks for a trait, and never for a kind by name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Traits:
    # Other people can sit or watch. Seats are drawn by lot, and the site sets the pace.
    online: bool = False
    # Anyone with the link may sit down. A host sets the rules, and seats outlast any match.
    hosted: bool = False
    # Quick Play chose the players, so its matches are rated, and are listed for everyone.
    public: bool = False
    # A tournament chose the players, for one match. Its pages lead back there afterwards.
    dealt: bool = False


TRAITS = {
    "solo": Traits(),
    "private": Traits(online=True, hosted=True),
    "quick": Traits(online=True, public=True),
    "tournament": Traits(online=True, dealt=True),
}
ONLINE_KINDS = [kind for kind, traits in TRAITS.items() if traits.online]
