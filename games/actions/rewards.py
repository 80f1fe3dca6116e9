"""The settlement steps that pay XP and Gems."""

from collections import Counter
from datetime import timedelta

from accounts import ledger
from games.bots import Level
from games.models import Achievement, Match, Player
from games.progression import achievements, rewards
from games.table import Game

from . import careers

A_DAY = timedelta(hours=24)
# This is enough to reach the lowest pay, and it keeps the query small for a long career.
RECENT_MATCHES = 10 * rewards.GAMES_IN_FULL


def pay_players(game: Game) -> None:
    for seat, user_id in _earners(game).items():
        rivals = [game.players[n] for n in rewards.opponents(game.position, seat, game.people)]
        met = _games_together(game.match, user_id, rivals)
        for reward in rewards.earned(game.position, seat, game.people, met):
            ledger.credit(user_id, game.match.ledger_source, *reward)
        note_xp(game.players[seat], user_id)


def note_xp(player: Player, user_id: int) -> None:
    """Store the total that a payment has brought a player to, for the game-over sheet."""
    player.xp_after = ledger.lock([user_id])[user_id].xp
    player.save(update_fields=["xp_after"])


def award_achievements(game: Game) -> None:
    """Award and pay for new achievements. The careers must already include this match."""
    totals = careers.of_players(game)
    for seat, user_id in (_earners(game) | _alone_against_good_bots(game)).items():
        opponents = len(rewards.opponents(game.position, seat, game.people))
        performance = achievements.Performance(
            game.position, seat, opponents, totals[seat].paid_wins, totals[seat].streak
        )
        already = set(Achievement.objects.filter(user_id=user_id).values_list("key", flat=True))
        for key in achievements.newly_earned(performance, already):
            Achievement.objects.create(user_id=user_id, key=key)
            gems = achievements.ACHIEVEMENTS[key].gems
            ledger.credit(user_id, game.match.ledger_source, key, xp=0, gems=gems)


def _earners(game: Game) -> dict[int, int]:
    """Return the id of each user whom this match pays, by seat number."""
    return {
        seat: user_id
        for seat, user_id in game.user_ids.items()
        if not rewards.why_unpaid(game.position, seat, game.people)
    }


def _alone_against_good_bots(game: Game) -> dict[int, int]:
    """Return the id of a lone person who played Medium or Hard bots to the end, by seat number.

    An embedded game is left out, because its guest can never be reached again.
    """
    easy = any(player.bot == Level.EASY for player in game.players)
    if easy or len(game.people) > 1 or game.match.room.embedded:
        return {}
    everyone = range(len(game.players))
    return {
        seat: user_id
        for seat, user_id in game.user_ids.items()
        if not rewards.why_unpaid(game.position, seat, everyone)
    }


def _games_together(match: Match, user_id: int, rivals: list[Player]) -> int:
    """Count the last day's paid games with whichever rival the user has played least."""
    paid = Player.objects.filter(user_id=user_id, match__lt=match, xp_after__isnull=False)
    together = Player.objects.filter(
        match__in=paid.order_by("-match_id").values("match")[:RECENT_MATCHES],
        match__finished_at__gt=match.started_at - A_DAY,
    )
    games = Counter(together.exclude(user=None).values_list("user", flat=True))
    return min(games[rival.user_id or 0] for rival in rivals)
