"""Statistics and ratings. Callers hold the users' balances."""

from accounts import ledger
from accounts.models import LedgerEntry
from games import habits, ratings, rewards
from games.models import Achievement, Career
from games.queries.tables import Game


def note_match(game: Game, users: dict[int, int]) -> dict[int, Career]:
    """Add a finished match to each user's career. Both mappings are by seat."""
    careers = {seat: Career.objects.get_or_create(user_id=id)[0] for seat, id in users.items()}
    if game.match.rated:
        _rate(game, careers)
    for seat, career in careers.items():
        _count(game, seat, career)
        career.save()
    return careers


def merge(guest_id: int, user_id: int) -> None:
    """An achievement that both have pays once. Ratings cannot be added, so the account's wins."""
    mine = Achievement.objects.filter(user_id=user_id).values("key")
    twice = LedgerEntry.objects.filter(user_id=guest_id, reason__in=mine)
    if gems := sum(entry.gems for entry in twice):
        ledger.take_back(guest_id, f"guest:{guest_id}", rewards.ACHIEVED_BEFORE, xp=0, gems=gems)
    Achievement.objects.filter(user_id=guest_id).exclude(key__in=mine).update(user_id=user_id)
    if guests := Career.objects.filter(user_id=guest_id).first():
        career, _created = Career.objects.get_or_create(user_id=user_id)
        for name in Career.COUNTS:
            setattr(career, name, getattr(career, name) + getattr(guests, name))
        if career.rating is None:
            career.mu, career.sigma, career.rating = guests.mu, guests.sigma, guests.rating
        career.save()


def _count(game: Game, seat: int, career: Career) -> None:
    won = game.position.places[seat] == 1
    career.matches += 1
    career.wins += won
    for name, count in habits.of(game.position, seat)._asdict().items():
        setattr(career, name, getattr(career, name) + count)
    if not won and len(game.people) > 1:
        career.streak = 0
    elif won and not rewards.why_unpaid(game.position, seat, game.people):
        career.paid_wins += 1
        career.streak += 1


def _rate(game: Game, careers: dict[int, Career]) -> None:
    position, seats = game.position, range(len(game.players))
    before = [_skill(careers.get(seat)) for seat in seats]
    after = ratings.after_match(before, [position.places[seat] for seat in seats])
    for seat, career in careers.items():
        change = after[seat].rating - before[seat].rating
        # Leaving must not dodge a loss, and early forfeits must not bring a gain.
        if change > 0 and rewards.why_unpaid(position, seat, game.people):
            continue
        career.mu, career.sigma, career.rating = *after[seat], after[seat].rating
        game.players[seat].rating_change = change
        game.players[seat].save(update_fields=["rating_change"])


def _skill(career: Career | None) -> ratings.Skill:
    if career is None or career.mu is None or career.sigma is None:
        return ratings.Skill()
    return ratings.Skill(career.mu, career.sigma)
