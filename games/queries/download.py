"""All that is stored about one person, for them to take away. It holds no hidden dice."""

from collections import defaultdict
from typing import Any

from django.db.models import F
from django.forms import model_to_dict

from accounts import ledger
from accounts.models import User
from games.models import Move

from .profiles import career_of

ACCOUNT = ("email", "portrait", "dice", "cup", "date_joined", "last_login", "last_seen")


def everything_about(user: User) -> dict[str, Any]:
    balance = ledger.balance_of(user)
    return {
        "format": 1,
        "account": {"name": user.name, "guest": user.is_guest} | model_to_dict(user, ACCOUNT),
        "xp": balance.xp,
        "gems": balance.gems,
        "ledger": list(
            user.ledger.order_by("pk").values("source", "reason", "xp", "gems", "created_at")
        ),
        "achievements": list(user.achievements.order_by("pk").values("key", "earned_at")),
        "statistics": model_to_dict(career_of(user), exclude=["user"]),
        "sanctions": list(
            user.sanctions.values("kind", "reason", "created_at", "until", "lifted_at")
        ),
        "notices": list(user.notices.values("text", "reason", "created_at")),
        "blocked": [block.blocked.name for block in user.blocks.select_related("blocked")],
        "matches": _matches(user),
    }


def _matches(user: User) -> list[dict[str, Any]]:
    moves = defaultdict(list)
    mine = Move.objects.filter(
        round__match__players__user=user, round__match__players__seat=F("seat")
    )
    fields = ("kind", "quantity", "face", "auto", "made_at")
    for move in mine.order_by("pk").values(
        "round__match", *fields, round_number=F("round__number")
    ):
        moves[move["round__match"]].append(
            {name: value for name, value in move.items() if name != "round__match"}
        )
    played = user.played.select_related("match__room").prefetch_related("match__players")
    return [
        {
            "kind": player.match.room.kind,
            "rules": model_to_dict(player.match, ["preset", "palifico", "calza"]),
            "started_at": player.match.started_at,
            "finished_at": player.match.finished_at,
            "players": [
                {"name": str(each), "bot": each.bot or None, "place": each.place}
                for each in player.match.players.all()
            ],
            "seat": player.seat,
            "rating_change": player.rating_change,
            "moves": moves[player.match_id],
        }
        for player in played.order_by("match_id")
    ]
