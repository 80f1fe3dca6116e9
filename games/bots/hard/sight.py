"""Builds the network's inputs from the mover's own dice and this round's bids."""

from typing import NamedTuple

import numpy as np

from games.rules import MAX_SEATS, STARTING_DICE, Bid, Hand, Ladder, Perspective

from .rounds import FACES, ILLEGAL, Array, Bidding, held_in, of_face, take

CLUES = 5
# These are decay factors. One copy of a seat's clues keeps only its last bid, and the other keeps a
# fading sum of all its bids.
FADING = np.repeat([0, 0.75], CLUES).astype(np.float32)


class Turn(NamedTuple):
    """What the mover knows. Seats still in are listed clockwise from the mover, then empty ones."""

    held: Array
    dice: Array
    memory: Array
    exact: Array


class Sight(NamedTuple):
    """The network's inputs.

    `legal` and the network's scores list each face's candidate bids, then Liar and the exact call.
    """

    faces: Array
    table: Array
    standing: Array
    legal: Array
    candidates: Array


def clues(before: Bidding, quantity: Array, face: Array) -> Array:
    """The features that a bid gives each face, to be added to the bidder's `memory`."""
    least, named = before.least(), face[:, None] == FACES
    height = of_face(before.rungs(quantity[:, None]), face)
    found = (
        named,
        named * before.boldness(quantity[:, None]),
        named & (quantity[:, None] > least),
        named & (before.quantity[:, None] == 0),
        # This marks the faces that the bidder skipped, although they offered a lower raise.
        (before.rungs(least) < height[:, None]) & (least != ILLEGAL),
    )
    return np.stack(found * 2, axis=2, dtype=np.float32)


def see(bidding: Bidding, turn: Turn) -> Sight:
    held, mine = turn.held, turn.dice[:, 0]
    seats = (turn.dice > 0).sum(axis=1)
    candidates, standing = bidding.candidates(), bidding.standing
    open_bids = candidates <= bidding.total[:, None, None]
    bid = bidding.quantity[:, None]
    chance, more = of_face(bidding.chances(bid[:, None] + [0, 1], held, mine), bidding.face).T
    memory = turn.memory * (1 - 0.6 * FADING)
    rest = np.einsum("rs,rsfc->rfc", turn.dice[:, 1:] / np.float32(5), memory[:, 1:, :, CLUES:])

    singles = (
        *(held > count for count in range(4)),
        held / mine[:, None],
        bidding.ones,
        np.broadcast_to(FACES / 5, held.shape),
        standing,
        open_bids[:, :, 0],
        bidding.boldness(candidates[:, :, 0]),
        bidding.boldness(candidates[:, :, 1]),
    )
    faces = (
        np.stack(singles, axis=2, dtype=np.float32),
        bidding.chances(candidates, held, mine),
        memory[:, 0],
        memory[:, 1],
        of_face(memory, seats - 1),
        rest,
    )
    table = (
        *(mine > count for count in range(1, STARTING_DICE)),
        *(turn.dice[:, 1] > count for count in range(1, STARTING_DICE)),
        *(seats > count for count in range(2, MAX_SEATS)),
        of_face(turn.dice, seats - 1) / STARTING_DICE,
        bidding.total / 15,
        2 / bidding.total,
        bidding.wild * held[:, 0] / 2,
        bidding.quantity == 0,
        of_face(bidding.boldness(bid), bidding.face),
        chance,
        chance - more,
        bidding.one_face,
        turn.exact,
    )

    needed = bidding.quantity - of_face(held, bidding.face)
    doubtful, refuted = needed > 0, needed > bidding.total - mine
    can_raise = open_bids[:, :, 0].any(axis=1)
    legal = (
        # If the mover's own dice disprove the bid, calling is best, so raises are masked out.
        open_bids.reshape(len(held), -1) & ~refuted[:, None],
        (doubtful | ~can_raise)[:, None],
        (turn.exact & (bidding.quantity > 0) & (needed >= 0) & ~refuted)[:, None],
    )
    return Sight(
        np.concatenate(faces, axis=2, dtype=np.float32),
        np.stack(table, axis=1, dtype=np.float32),
        bidding.face,
        np.concatenate(legal, axis=1),
        candidates,
    )


def turn_of(view: Perspective) -> tuple[Bidding, Turn]:
    """What a seat in a real game knows, as a batch of one row."""
    position, seats = view.position, clockwise(view)
    so_far = bidding_so_far(position.ladder, [made.bid for made in position.bids])

    # Each earlier lap of the table fades once more.
    said = clues(take(so_far, slice(-1)), so_far.quantity[1:], so_far.face[1:])
    laps = np.arange(len(said))[::-1] // len(seats)
    bidders = [seats.index(made.seat) for made in position.bids]
    by_seat = (np.arange(MAX_SEATS)[:, None] == bidders).astype(np.float32)
    faded = said * FADING ** laps[:, None, None].astype(np.float32)
    memory = by_seat @ faded.reshape(len(said), len(FACES) * len(FADING))

    turn = Turn(
        held_in(shown_in(view.hand)[None], np.array(position.ladder.wild)),
        np.array([[position.dice[seat] for seat in seats] + [0] * (MAX_SEATS - len(seats))]),
        memory.reshape(1, MAX_SEATS, len(FACES), len(FADING)),
        np.array([position.exact_call is not None]),
    )
    return take(so_far, slice(-1, None)), turn


def clockwise(view: Perspective) -> list[int]:
    """The seats that are still in, starting with the viewer's."""
    still_in = view.position.still_in
    first = still_in.index(view.seat or 0)
    return still_in[first:] + still_in[:first]


def bidding_so_far(ladder: Ladder, bids: list[Bid]) -> Bidding:
    """A row for the round as it stood at the roll, and a row after each bid."""
    made = np.array([(0, 1), *bids]) - (0, 1)
    wild = np.array([ladder.after(bids[:count]).wild for count in range(len(made))])
    terms = np.broadcast_arrays(ladder.dice, wild, ladder.one_face, ladder.ones_high)
    return Bidding._make([*terms, *made.T])


def shown_in(hand: Hand) -> Array:
    """How many of these dice show each face."""
    return np.bincount(hand, minlength=len(FACES) + 1)[1:]
