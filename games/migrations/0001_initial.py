import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.codes


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="QuickPlayLock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Career",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("matches", models.PositiveIntegerField(default=0)),
                ("wins", models.PositiveIntegerField(default=0)),
                ("paid_wins", models.PositiveIntegerField(default=0)),
                ("streak", models.PositiveIntegerField(default=0, help_text="Paid wins in a row.")),
                ("bids", models.PositiveIntegerField(default=0)),
                ("bluffs", models.PositiveIntegerField(default=0)),
                ("bluffs_passed", models.PositiveIntegerField(default=0)),
                ("calls", models.PositiveIntegerField(default=0)),
                ("calls_won", models.PositiveIntegerField(default=0)),
                ("mu", models.FloatField(blank=True, null=True)),
                ("sigma", models.FloatField(blank=True, null=True)),
                (
                    "rating",
                    models.IntegerField(
                        blank=True, help_text="Empty until a rated match.", null=True
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("rating__isnull", False)),
                        fields=["-rating", "user"],
                        name="rated_leaders",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "preset",
                    models.CharField(
                        choices=[("classic", "Classic"), ("beginner", "Beginner")],
                        default="classic",
                        max_length=16,
                    ),
                ),
                ("palifico", models.BooleanField(default=False)),
                ("calza", models.BooleanField(default=False)),
                ("turn_seconds", models.FloatField(blank=True, null=True)),
                ("code", models.CharField(default=games.codes.generate, max_length=8, unique=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[("solo", "Solo"), ("private", "Private"), ("quick", "Quick Play")],
                        max_length=8,
                    ),
                ),
                (
                    "embedded",
                    models.BooleanField(default=False, help_text="Played in another site's frame."),
                ),
                ("fast", models.BooleanField(default=False)),
                ("coach", models.BooleanField(default=False)),
                ("locked", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False, help_text="By a moderator.")),
                ("watchable", models.BooleanField(default=True)),
                ("watchers", models.PositiveIntegerField(default=0)),
                (
                    "gathering",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("alone", "Alone"),
                            ("offered", "Bots Offered"),
                            ("starting", "Starting"),
                        ],
                        help_text="Until Quick Play starts it.",
                        max_length=8,
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True, help_text="When the gathering moves on.", null=True
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(default=0, help_text="Goes up with every change."),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("changed_at", models.DateTimeField(auto_now=True)),
                (
                    "removed",
                    models.ManyToManyField(
                        blank=True, related_name="removed_from", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                ("page", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("expires_at", models.DateTimeField(db_index=True)),
                ("counted", models.BooleanField(default=False, help_text="The room shows it.")),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="presences",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "preset",
                    models.CharField(
                        choices=[("classic", "Classic"), ("beginner", "Beginner")],
                        default="classic",
                        max_length=16,
                    ),
                ),
                ("palifico", models.BooleanField(default=False)),
                ("calza", models.BooleanField(default=False)),
                ("turn_seconds", models.FloatField(blank=True, null=True)),
                (
                    "code",
                    models.CharField(
                        default=games.codes.generate_for_match,
                        help_text="Whoever has it can open the replay.",
                        max_length=16,
                        unique=True,
                    ),
                ),
                (
                    "public",
                    models.BooleanField(
                        default=False, help_text="Its replay is listed for everyone."
                    ),
                ),
                ("seats", models.PositiveSmallIntegerField()),
                ("opener", models.PositiveSmallIntegerField()),
                (
                    "turn",
                    models.PositiveIntegerField(
                        default=0, help_text="Rolls and moves stored so far."
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="When the next roll, bot's move or timeout happens.",
                        null=True,
                    ),
                ),
                ("turn_restarted", models.BooleanField(default=False)),
                (
                    "rated",
                    models.BooleanField(default=False, help_text="Quick Play chose its players."),
                ),
                ("paused", models.BooleanField(default=False)),
                (
                    "abandoned",
                    models.BooleanField(default=False, help_text="Ended with no winner."),
                ),
                (
                    "aborted",
                    models.BooleanField(default=False, help_text="A moderator had it abandoned."),
                ),
                (
                    "awaiting_payment",
                    models.BooleanField(
                        default=False,
                        help_text="Its rewards and statistics have yet to be written.",
                    ),
                ),
                ("started_at", models.DateTimeField(auto_now_add=True)),
                ("finished_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="matches",
                        to="games.room",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("opener", models.PositiveSmallIntegerField()),
                (
                    "loser",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        help_text="Empty if in play, cancelled, or ended by a right Calza.",
                        null=True,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("bid", "Bid"),
                            ("liar", "Liar"),
                            ("calza", "Calza"),
                            ("leave", "Leave"),
                        ],
                        max_length=8,
                    ),
                ),
                ("quantity", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("face", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("auto", models.BooleanField(default=False, help_text="Made by the clock.")),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "verbose_name": "bid or call",
                "verbose_name_plural": "bids and calls",
            },
        ),
        migrations.CreateModel(
            name="Cup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("faces", models.CharField(help_text="One digit for each die.", max_length=5)),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=8,
                    ),
                ),
                (
                    "bot_portrait",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("fox", "Fox"),
                            ("owl", "Owl"),
                            ("bear", "Bear"),
                            ("cat", "Cat"),
                            ("frog", "Frog"),
                            ("rabbit", "Rabbit"),
                            ("pig", "Pig"),
                            ("raccoon", "Raccoon"),
                            ("panda", "Panda"),
                            ("penguin", "Penguin"),
                            ("wolf", "Wolf"),
                            ("tiger", "Tiger"),
                        ],
                        max_length=16,
                    ),
                ),
                ("wins", models.PositiveIntegerField(default=0, help_text="In this room.")),
                ("wants_rematch", models.BooleanField(default=False)),
                (
                    "emote",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("nice", "Nice one!"),
                            ("hmm", "Hmm…"),
                            ("trust", "Trust me"),
                            ("oops", "Oops!"),
                            ("ha", "Ha!"),
                            ("good-game", "Good game"),
                        ],
                        max_length=16,
                    ),
                ),
                ("emoted_at", models.DateTimeField(blank=True, null=True)),
                ("seated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("disconnected_at", models.DateTimeField(blank=True, null=True)),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.room",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["seated_at", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Achievement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("earned_at", models.DateTimeField(auto_now_add=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="achievements",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("user", "key"), name="achieved_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        max_length=8,
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        blank=True, help_text="Empty once the account is deleted.", max_length=20
                    ),
                ),
                (
                    "portrait",
                    models.CharField(
                        choices=[
                            ("fox", "Fox"),
                            ("owl", "Owl"),
                            ("bear", "Bear"),
                            ("cat", "Cat"),
                            ("frog", "Frog"),
                            ("rabbit", "Rabbit"),
                            ("pig", "Pig"),
                            ("raccoon", "Raccoon"),
                            ("panda", "Panda"),
                            ("penguin", "Penguin"),
                            ("wolf", "Wolf"),
                            ("tiger", "Tiger"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "dice",
                    models.CharField(
                        choices=[
                            ("ivory", "Ivory"),
                            ("sea-glass", "Sea glass"),
                            ("rose", "Rose quartz"),
                            ("lapis", "Lapis"),
                            ("obsidian", "Obsidian"),
                            ("gold", "Gold"),
                        ],
                        default="ivory",
                        max_length=16,
                    ),
                ),
                (
                    "cup",
                    models.CharField(
                        choices=[
                            ("leather", "Leather"),
                            ("oxblood", "Oxblood"),
                            ("ebony", "Ebony"),
                            ("pewter", "Pewter"),
                            ("porcelain", "Porcelain"),
                            ("brass", "Brass"),
                        ],
                        default="leather",
                        max_length=16,
                    ),
                ),
                (
                    "public",
                    models.BooleanField(default=False, help_text="Listed on their public profile."),
                ),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "left",
                    models.BooleanField(default=False, help_text="While they still had dice."),
                ),
                (
                    "timeouts",
                    models.PositiveSmallIntegerField(default=0, help_text="How many in a row."),
                ),
                ("away_since", models.DateTimeField(blank=True, null=True)),
                (
                    "xp_after",
                    models.PositiveIntegerField(
                        blank=True, help_text="Total, once paid.", null=True
                    ),
                ),
                ("rating_change", models.IntegerField(blank=True, null=True)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="games.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="played",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["seat"],
                "indexes": [
                    models.Index(fields=["user", "match"], name="history"),
                    models.Index(
                        condition=models.Q(("public", True)),
                        fields=["user", "match"],
                        name="public_history",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "seat"), name="one_player_a_seat"),
                    models.UniqueConstraint(
                        fields=("match", "user"), name="nobody_plays_themselves"
                    ),
                    models.UniqueConstraint(fields=("match", "place"), name="one_player_a_place"),
                    models.CheckConstraint(
                        condition=models.Q(("seat__lt", 6)), name="six_seats_at_most"
                    ),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="room_due"
            ),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("gathering", ""), _negated=True),
                fields=["id"],
                name="room_gathering",
            ),
        ),
        migrations.AddConstraint(
            model_name="room",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("kind", "solo"), ("turn_seconds__isnull", True)),
                    models.Q(
                        models.Q(("kind", "solo"), _negated=True),
                        ("coach", False),
                        ("fast", False),
                        ("turn_seconds__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="clock_online_and_comforts_solo",
            ),
        ),
        migrations.AddConstraint(
            model_name="room",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("due_at__isnull", True), ("gathering", "")),
                    models.Q(("kind", "quick"), models.Q(("gathering", ""), _negated=True)),
                    _connector="OR",
                ),
                name="only_quick_play_gathers",
            ),
        ),
        migrations.AddIndex(
            model_name="presence",
            index=models.Index(
                condition=models.Q(("counted", False)), fields=["room"], name="presence_new"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="match_due"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("awaiting_payment", True)), fields=["id"], name="match_unpaid"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("public", True)), fields=["id"], name="match_public"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("finished_at__isnull", True)),
                fields=("room",),
                name="one_live_match_a_room",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("abandoned", False),
                        ("awaiting_payment", False),
                        ("finished_at__isnull", True),
                    ),
                    models.Q(
                        ("due_at__isnull", True), ("finished_at__isnull", False), ("paused", False)
                    ),
                    _connector="OR",
                ),
                name="due_while_live_and_paid_once_finished",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("abandoned", True), ("awaiting_payment", True), _negated=True),
                name="abandoned_pays_nothing",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="round_numbered"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("round", "turn"), name="one_move_a_turn"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("face__isnull", False), ("kind", "bid"), ("quantity__isnull", False)),
                    models.Q(
                        models.Q(("kind", "bid"), _negated=True),
                        ("face__isnull", True),
                        ("quantity__isnull", True),
                    ),
                    _connector="OR",
                ),
                name="only_bids_name_dice",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.CheckConstraint(
                condition=models.Q(("face__range", (1, 6)), ("quantity__gte", 1)),
                name="bid_is_possible",
            ),
        ),
        migrations.AddConstraint(
            model_name="cup",
            constraint=models.UniqueConstraint(fields=("round", "seat"), name="one_cup_a_seat"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("room", "user"), name="one_seat_each"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("bot", ""), ("user__isnull", False)),
                    models.Q(("user__isnull", True), models.Q(("bot", ""), _negated=True)),
                    _connector="OR",
                ),
                name="seat_is_person_or_bot",
            ),
        ),
    ]
