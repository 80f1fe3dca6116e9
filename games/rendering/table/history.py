"""The panel with this round's bids and the last call."""

from markupsafe import Markup

from games.rendering import art
from games.rendering.cache import OwnParts, joined
from games.rendering.text import words
from games.rendering.text.narrator import Narrator
from games.rules import Position, Raise
from games.scenes import Scene

from .stencils import stencil


def html(scene: Scene, position: Position, own: OwnParts) -> Markup:
    """Everyone shares it, so only a singleplayer's can say "you"."""
    say = Narrator(scene.players, 0 if scene.solo else None)
    this_round = position.reveal or position
    reveal = position.reveals[-1] if position.reveals else None
    rows = [_row(made, say, this_round.ladder.wild) for made in reversed(this_round.bids)]
    return stencil("history", any_bids=bool(rows)).fill(
        last_round=own.part("last_round", reveal=reveal, say=say, just_now=bool(position.reveal)),
        bids=joined(rows),
    )


def _row(made: Raise, say: Narrator, wild: bool) -> Markup:
    animal = say.players[made.seat].portrait
    return stencil("bid_row", seat=made.seat, animal=animal, auto=made.auto).fill(
        name=say.name(made.seat), words=words.bid(made.bid), chip=art.chip(made.bid, wild)
    )
