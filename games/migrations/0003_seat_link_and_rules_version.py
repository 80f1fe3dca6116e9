import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_match_deserted"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="rules_version",
            field=models.PositiveSmallIntegerField(
                db_default=1, default=1, help_text="It is replayed under these."
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="room_seat",
            field=models.ForeignKey(
                blank=True,
                help_text="Empty once they have left the room.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="players",
                to="games.seat",
            ),
        ),
    ]
