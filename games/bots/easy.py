"""The Easy bot, which counts its own dice plus an average share of the rest."""

from games.rules import Bid, Call, Move, Perspective, odds

from .policy import Policy, has_prize, may_call, soften

# This is the softmax temperature. Scores are in dice, so Easy often misjudges a bid by one.
SLOPPINESS = 0.6
# With more dice than this to spare, a bid is timid rather than safe.
COMFORT = 1.5
# It tries an exact call only when that has at least this chance.
LONG_SHOT = 0.25
# Easy avoids a move whose chance of being right, judged from its own dice, is below this.
ABSURD = 0.12


def policy(view: Perspective) -> Policy:
    position = view.position
    scores: dict[Move, float] = {
        bid: COMFORT - abs(_slack(view, bid) - COMFORT)
        for bid in position.raises
        if view.chance(bid) >= ABSURD
    }
    if position.bid and view.needed(position.bid) > view.unseen:
        return {Call.LIAR: 1.0}
    if position.bid and may_call(view) and (not scores or 1 - view.chance(position.bid) >= ABSURD):
        scores[Call.LIAR] = -_slack(view, position.bid)
    claim = position.exact_call if has_prize(view) else None
    if position.bid and claim and view.chance_exactly(position.bid) >= LONG_SHOT:
        scores[claim] = -abs(_slack(view, position.bid))
    return soften(scores or {max(position.raises, key=view.chance): 0.0}, SLOPPINESS)


def _slack(view: Perspective, bid: Bid) -> float:
    share = view.unseen * odds.match_chance(view.position.ladder, bid.face)
    return view.held(bid.face) + float(share) - bid.quantity
