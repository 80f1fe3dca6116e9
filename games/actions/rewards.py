"""Pays for finished matches. Safe to call at any time, from any number of processes."""

from collections import Counter
from datetime import timedelta

from django.db import transaction

from accounts import ledger
from games.models import Achievement, Career, Match, Player
from games.progression import achievements, rewards
from games.queries.tables import lock_room, read_game
from games.table import Game

from . import careers, sweeps
from .changes import lock_table, publish

A_DAY = timedelta(hours=24)
# Enough to reach the lowest pay, and it keeps the query small for a long career.
RECENT_MATCHES = 10 * rewards.GAMES_IN_FULL


@transaction.atomic
def pay(match_id: int) -> None:
    match = Match.objects.select_related("room").get(pk=match_id)
    lock_room(match.room.code)
    if not Match.objects.filter(pk=match_id, awaiting_payment=True).update(awaiting_payment=False):
        return
    game = read_game(match)
    users = {player.seat: player.user_id for player in game.players if player.user_id}
    # A user's balance is also the lock on their career and achievements.
    ledger.lock(users.values())
    for seat, career in careers.note_match(game, users).items():
        if not rewards.why_unpaid(game.position, seat, game.people):
            _pay_player(game, game.players[seat], career)
    publish(lock_table(match.room.code))


def pay_all() -> None:
    waiting = Match.objects.filter(awaiting_payment=True).order_by("finished_at")
    for match_id, room_id in waiting.values_list("pk", "room"):
        sweeps.unless_locked(room_id, pay, match_id)


def _pay_player(game: Game, player: Player, career: Career) -> None:
    user_id, position = career.user_id, game.position
    rivals = [game.players[seat] for seat in rewards.opponents(position, player.seat, game.people)]
    earned = rewards.earned(position, player.seat, game.people, _met(game.match, user_id, rivals))

    performance = achievements.Performance(
        position, player.seat, len(rivals), career.paid_wins, career.streak
    )
    already = set(Achievement.objects.filter(user_id=user_id).values_list("key", flat=True))
    for key in achievements.newly_earned(performance, already):
        Achievement.objects.create(user_id=user_id, key=key)
        earned.append(rewards.Reward(key, xp=0, gems=achievements.ACHIEVEMENTS[key].gems))

    for reward in earned:
        ledger.credit(user_id, game.match.ledger_source, *reward)
    player.xp_after = ledger.lock([user_id])[user_id].xp
    player.save(update_fields=["xp_after"])


def _met(match: Match, user_id: int, rivals: list[Player]) -> int:
    """Paid games in the day before this one with whichever rival the user has played least."""
    paid = Player.objects.filter(user_id=user_id, match__lt=match, xp_after__isnull=False)
    together = Player.objects.filter(
        match__in=paid.order_by("-match_id").values("match")[:RECENT_MATCHES],
        match__finished_at__gt=match.started_at - A_DAY,
    )
    games = Counter(together.exclude(user=None).values_list("user", flat=True))
    return min(games[rival.user_id or 0] for rival in rivals)
