from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_player_removed"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="spot_on",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="starting_dice",
            field=models.PositiveSmallIntegerField(db_default=5, default=5),
        ),
        migrations.AddField(
            model_name="room",
            name="spot_on",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="room",
            name="starting_dice",
            field=models.PositiveSmallIntegerField(db_default=5, default=5),
        ),
        migrations.AlterField(
            model_name="match",
            name="preset",
            field=models.CharField(
                choices=[("classic", "Classic"), ("beginner", "Beginner"), ("bar", "Bar")],
                default="classic",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="move",
            name="kind",
            field=models.CharField(
                choices=[
                    ("bid", "Bid"),
                    ("liar", "Liar"),
                    ("calza", "Calza"),
                    ("spot-on", "Spot on"),
                    ("leave", "Leave"),
                ],
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="room",
            name="preset",
            field=models.CharField(
                choices=[("classic", "Classic"), ("beginner", "Beginner"), ("bar", "Bar")],
                default="classic",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="loser",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="Empty if in play, cancelled, or ended by an exact call that was right.",
                null=True,
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("starting_dice__in", [2, 3, 4, 5])), name="match_starting_dice"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("calza", True), ("spot_on", True), _negated=True),
                name="match_calza_or_spot_on",
            ),
        ),
        migrations.AddConstraint(
            model_name="room",
            constraint=models.CheckConstraint(
                condition=models.Q(("starting_dice__in", [2, 3, 4, 5])), name="room_starting_dice"
            ),
        ),
        migrations.AddConstraint(
            model_name="room",
            constraint=models.CheckConstraint(
                condition=models.Q(("calza", True), ("spot_on", True), _negated=True),
                name="room_calza_or_spot_on",
            ),
        ),
    ]
