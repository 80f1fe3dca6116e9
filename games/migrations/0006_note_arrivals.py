from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F


def note_arrivals(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    seated = apps.get_model("games", "Player").objects.exclude(room_seat=None)
    seated.update(arrival=F("room_seat"))


class Migration(migrations.Migration):
    dependencies = [("games", "0005_player_arrival")]

    operations = [migrations.RunPython(note_arrivals, migrations.RunPython.noop)]
