"""Makes a day's puzzle, by having bots play seeded rounds and keeping the telling positions."""

from collections.abc import Iterator
from enum import Enum, auto
from random import Random

from games.bots import BOTS, Level, draw
from games.evaluator import Evaluation, evaluate_all
from games.rules import FACES, STARTING_DICE, Bid, Call, Move, Perspective, Position, Rules

from .deals import Deal

POSITIONS, SURPRISES = 5, 2
# The best move must risk this much less than any other. The evaluator's noise is 0.1.
CLEAR = 0.15
# A position in which even the best move loses more often than this teaches little.
HOPELESS = 0.35
# By the solver's own dice, the bid must have at least this chance, or the call is too easy.
TEMPTING = 0.12
# The felt shows no more bids than this.
MOST_BIDS = 5
SEATS, DICE, LEVELS = (2, 3, 4), range(2, STARTING_DICE + 1), (Level.MEDIUM, Level.HARD)


class Kind(Enum):
    """What the best move is. A surprise is any move but the obvious one."""

    CALL = auto()
    RAISE = auto()
    SURPRISE = auto()


def compose(random: Random) -> list[Deal]:
    """Return five positions with clear answers, which mix calls, raises and two surprises."""
    kinds = [Kind.CALL, Kind.CALL, random.choice((Kind.CALL, Kind.RAISE))]
    # The first is never a surprise, so that a newcomer starts well.
    first = kinds.pop(random.randrange(len(kinds)))
    wanted = [first, *random.sample(kinds + [Kind.SURPRISE] * SURPRISES, POSITIONS - 1)]
    chosen: dict[int, Deal] = {}
    while len(chosen) < POSITIONS:
        deals = [deal for deal in _play_a_round(random) if _is_in_doubt(deal.view)]
        found = map(_kind_of, evaluate_all([deal.view for deal in deals]))
        fits = (
            (number, deal)
            for deal, its_kind in zip(deals, found, strict=True)
            for number, kind in enumerate(wanted)
            if number not in chosen and its_kind is kind
        )
        # A round gives one position at most, as its cups are shown with the answer.
        if fit := next(fits, None):
            chosen.update([fit])
    return [chosen[number] for number in range(POSITIONS)]


def obvious(view: Perspective) -> Move:
    """What someone plays who ignores the bidding: whichever move their own dice make safest."""
    likeliest = max(view.position.raises, key=view.chance)
    doubt = 1 - view.chance(view.position.bids[-1].bid)
    return Call.LIAR if doubt > view.chance(likeliest) else likeliest


def _is_in_doubt(view: Perspective) -> bool:
    bid = view.position.bid
    return bool(bid and view.position.raises and TEMPTING <= view.chance(bid) < 1)


def _kind_of(seen: Evaluation) -> Kind | None:
    """The kind of a position, or None if no move stands out."""
    if seen.risks[seen.best] > HOPELESS or seen.cost(seen.next_best) < CLEAR:
        return None
    if seen.best != obvious(seen.view):
        return Kind.SURPRISE
    return Kind.CALL if seen.best is Call.LIAR else Kind.RAISE


def _play_a_round(random: Random) -> Iterator[Deal]:
    """Yield each turn of a new round, with the table turned so that the mover is in seat 0."""
    counts = tuple(random.choices(DICE, k=random.choice(SEATS)))
    hands = tuple(tuple(sorted(random.choices(FACES, k=count))) for count in counts)
    levels = tuple(random.choices(LEVELS, k=len(counts)))
    position = Position(Rules(), counts, opener=0).after_roll()
    while (seat := position.to_move) is not None and len(position.bids) <= MOST_BIDS:
        yield Deal(
            hands=hands[seat:] + hands[:seat],
            bots=levels[seat + 1 :] + levels[:seat],
            opener=-seat % len(counts),
            bids=tuple(made.bid for made in position.bids),
        )
        move = draw(BOTS[levels[seat]](Perspective(position, seat, hands[seat])), random)
        if not isinstance(move, Bid):
            return
        position = position.after_bid(seat, move)
