"""Made-up finished matches, written in bulk. They have no rounds, which these pages never read."""

from collections import Counter
from random import Random

from django.utils import timezone

from accounts import ledger
from accounts.models import Balance, LedgerEntry, User, WeeklyXP
from games.models import Career, Match, Player, Room

BATCH = 5000
SEATS = 4
MATCHES_A_NEW_PLAYER = 10


class Past:
    """The players grow in number with the matches, and one regular is in every tenth match."""

    def __init__(self) -> None:
        self.random = Random(1)
        self.regular = User.objects.create_user("Regular")
        self.users: list[User] = []
        self.xp: Counter[User] = Counter()

    def grow_to(self, matches: int) -> None:
        while Match.objects.count() < matches:
            self._add_batch()
        week = ledger.week_of(timezone.now())
        for model in (Balance, WeeklyXP, Career):
            model.objects.all().delete()
        totals = self.xp.items()
        Balance.objects.bulk_create(Balance(user=user, xp=xp) for user, xp in totals)
        WeeklyXP.objects.bulk_create(WeeklyXP(user=user, week=week, xp=xp) for user, xp in totals)
        Career.objects.bulk_create(Career(user=user, rating=900 + xp // 10) for user, xp in totals)

    def _add_batch(self) -> None:
        first, now = len(self.users), timezone.now()
        names = [f"player {first + number}" for number in range(BATCH // MATCHES_A_NEW_PLAYER)]
        self.users += User.objects.bulk_create(User(username=n, username_key=n) for n in names)
        rooms = Room.objects.bulk_create(
            Room(kind=Room.Kind.QUICK, turn_seconds=30) for _ in range(BATCH)
        )
        matches = Match.objects.bulk_create(
            Match(room=room, seats=SEATS, opener=0, turn_seconds=30, finished_at=now, graded=True)
            for room in rooms
        )
        players, entries = [], []
        for number, match in enumerate(matches):
            users = self.random.sample(self.users, SEATS)
            if number % 10 == 0:
                users[0] = self.regular
            for seat, user in enumerate(users):
                xp = 10 * (SEATS - seat)
                self.xp[user] += xp
                players.append(
                    Player(
                        match=match,
                        seat=seat,
                        user=user,
                        name=user.name,
                        place=seat + 1,
                        public=True,
                    )
                )
                entries.append(
                    LedgerEntry(
                        user=user, source=match.ledger_source, reason="played", xp=xp, gems=0
                    )
                )
        Player.objects.bulk_create(players)
        LedgerEntry.objects.bulk_create(entries)
