from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Exists, OuterRef, Subquery


def link(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Link the players of each room's latest match. A bot is found by its portrait."""
    match, player, seat = (apps.get_model("games", name) for name in ("Match", "Player", "Seat"))
    later = match.objects.filter(room=OuterRef("room"), pk__gt=OuterRef("pk"))
    players = player.objects.filter(match__in=match.objects.filter(~Exists(later)))
    seats = seat.objects.filter(room__matches=OuterRef("match")).values("pk")
    players.filter(bot="").update(room_seat=Subquery(seats.filter(user=OuterRef("user"))[:1]))
    bots = seats.filter(bot_portrait=OuterRef("portrait"))
    players.exclude(bot="").update(room_seat=Subquery(bots[:1]))


class Migration(migrations.Migration):
    dependencies = [("games", "0003_seat_link_and_rules_version")]

    operations = [migrations.RunPython(link, migrations.RunPython.noop)]
