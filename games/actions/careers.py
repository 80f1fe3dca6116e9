"""Keeps each user's statistics and rating. Callers hold the lock on the users' balances."""

from django.db.models import Exists, F, Max, OuterRef

from accounts import ledger
from accounts.models import LedgerEntry
from games.models import Achievement, Career, Player
from games.progression import bluffing, ratings, rewards
from games.table import Game


def update_ratings(game: Game) -> None:
    """The settlement step that rates a Quick Play match."""
    if not game.match.rated:
        return
    careers, position, seats = of_players(game), game.position, range(len(game.players))
    before = [_skill(careers.get(seat)) for seat in seats]
    after = ratings.after_match(before, [position.places[seat] for seat in seats])
    for seat, career in careers.items():
        change = after[seat].rating - before[seat].rating
        # Leaving must not dodge a loss, and early forfeits must not bring a gain.
        if change > 0 and rewards.why_unpaid(position, seat, game.people):
            continue
        career.mu, career.sigma, career.rating = *after[seat], after[seat].rating
        career.save()
        game.players[seat].rating_change = change
        game.players[seat].save(update_fields=["rating_change"])


def update_statistics(game: Game) -> None:
    """The settlement step that adds a match to each player's totals."""
    for seat, career in of_players(game).items():
        counts = _counts(game, seat)
        for name, count in counts.items():
            setattr(career, name, getattr(career, name) + count)
        lost_to_people = not counts["wins"] and len(game.people) > 1
        career.streak = 0 if lost_to_people else career.streak + counts["paid_wins"]
        career.save()


def of_players(game: Game) -> dict[int, Career]:
    """Return the career of each user in the game, by seat number."""
    stored = Career.objects.in_bulk(game.user_ids.values())
    return {seat: stored.get(id) or Career(user_id=id) for seat, id in game.user_ids.items()}


def forget_match(game: Game, seat: int, user_id: int) -> None:
    """Take a settled match back out of a career's totals."""
    counts = _counts(game, seat).items()
    Career.objects.filter(user_id=user_id).update(**{name: F(name) - n for name, n in counts})


def merge(guest_id: int, user_id: int) -> None:
    """Merge a guest's career into an account's, once the guest's matches have been moved.

    An achievement that both have pays once. Ratings cannot be added, so the account's wins.
    """
    mine = Achievement.objects.filter(user_id=user_id).values("key")
    twice = LedgerEntry.objects.filter(reason__in=mine)
    ledger.take_back_repeats(guest_id, twice, rewards.ACHIEVED_BEFORE)
    Achievement.objects.filter(user_id=guest_id).exclude(key__in=mine).update(user_id=user_id)
    if guests := Career.objects.filter(user_id=guest_id).first():
        career, _created = Career.objects.get_or_create(user_id=user_id)
        for name in Career.COUNTS:
            setattr(career, name, getattr(career, name) + getattr(guests, name))
        if career.rating is None:
            career.mu, career.sigma, career.rating = guests.mu, guests.sigma, guests.rating
        career.streak = _streak_in_history(user_id)
        career.save()


def _counts(game: Game, seat: int) -> dict[str, int]:
    """Return what this match adds to each of Career.COUNTS."""
    won = game.position.places[seat] == 1
    paid = not rewards.why_unpaid(game.position, seat, game.people)
    results = {"matches": 1, "wins": int(won), "paid_wins": int(won and paid)}
    return results | bluffing.of(game.position, seat)._asdict()


def _streak_in_history(user_id: int) -> int:
    """Count the paid wins since the last loss of a match with another person."""
    settled = Player.objects.filter(
        user_id=user_id,
        match__finished_at__isnull=False,
        match__abandoned=False,
        match__awaiting_payment=False,
    )
    others = Player.objects.filter(match=OuterRef("match"), bot="").exclude(pk=OuterRef("pk"))
    losses = settled.filter(Exists(others), place__gt=1)
    wins = settled.filter(Exists(others), place=1, xp_after__isnull=False)
    if lost_at := losses.aggregate(last=Max("match__finished_at"))["last"]:
        wins = wins.filter(match__finished_at__gt=lost_at)
    return wins.count()


def _skill(career: Career | None) -> ratings.Skill:
    if career is None or career.mu is None or career.sigma is None:
        return ratings.Skill()
    return ratings.Skill(career.mu, career.sigma)
