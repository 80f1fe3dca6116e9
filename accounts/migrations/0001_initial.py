import django.contrib.auth.models
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.looks
import accounts.names


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "That name is taken."},
                        max_length=20,
                        unique=True,
                        validators=[accounts.names.validate_name],
                        verbose_name="username",
                    ),
                ),
                ("username_key", models.TextField(editable=False, unique=True)),
                (
                    "guest_name",
                    models.CharField(
                        blank=True,
                        max_length=20,
                        validators=[
                            accounts.names.validate_name,
                            accounts.names.validate_no_disguise,
                        ],
                        verbose_name="guest name",
                    ),
                ),
                (
                    "imposed_name",
                    models.CharField(blank=True, max_length=20, verbose_name="imposed name"),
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
                        default=accounts.looks.random_portrait,
                        max_length=16,
                        verbose_name="portrait",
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
                        verbose_name="dice",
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
                        verbose_name="cup",
                    ),
                ),
                (
                    "last_seen",
                    models.DateField(db_index=True, default=django.utils.timezone.localdate),
                ),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            managers=[
                ("objects", django.contrib.auth.models.UserManager()),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocked_by",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="LedgerEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        help_text='Such as "match:12" or "shop:dice-gold".', max_length=64
                    ),
                ),
                ("reason", models.CharField(help_text='Such as "won" or "bought".', max_length=32)),
                ("xp", models.IntegerField()),
                ("gems", models.IntegerField()),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="ledger",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "ledger entries",
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                ("reason", models.TextField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("read", models.BooleanField(default=False)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Sanction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("warning", "Warning"),
                            ("renaming", "Renaming"),
                            ("mute", "Mute"),
                            ("suspension", "Suspension"),
                        ],
                        max_length=16,
                        verbose_name="kind",
                    ),
                ),
                ("reason", models.TextField(verbose_name="reason")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="given")),
                ("until", models.DateTimeField(blank=True, null=True, verbose_name="until")),
                ("lifted_at", models.DateTimeField(blank=True, null=True, verbose_name="lifted")),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sanctions",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="WeeklyXP",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("week", models.DateField(help_text="Its Monday, in UTC.")),
                ("xp", models.IntegerField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="weeks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Balance",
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
                ("xp", models.PositiveIntegerField(default=0)),
                ("gems", models.PositiveIntegerField(default=0)),
            ],
            options={
                "indexes": [models.Index(fields=["-xp", "user"], name="all_time_leaders")],
            },
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(
                condition=models.Q(("is_active", False)), fields=["id"], name="inactive"
            ),
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(
                condition=models.Q(("imposed_name", ""), _negated=True),
                fields=["id"],
                name="renamed",
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("email"),
                condition=models.Q(("email", ""), _negated=True),
                name="email_unique_in_any_case",
                violation_error_message="Another account has that email address.",
            ),
        ),
        migrations.AddConstraint(
            model_name="block",
            constraint=models.UniqueConstraint(fields=("user", "blocked"), name="blocked_once"),
        ),
        migrations.AddConstraint(
            model_name="block",
            constraint=models.CheckConstraint(
                condition=models.Q(("user", models.F("blocked")), _negated=True),
                name="nobody_blocks_themselves",
            ),
        ),
        migrations.AddIndex(
            model_name="ledgerentry",
            index=models.Index(fields=["user", "id"], name="ledger_in_order"),
        ),
        migrations.AddConstraint(
            model_name="ledgerentry",
            constraint=models.UniqueConstraint(
                fields=("source", "user", "reason"), name="paid_only_once"
            ),
        ),
        migrations.AddIndex(
            model_name="weeklyxp",
            index=models.Index(fields=["week", "-xp", "user"], name="weekly_leaders"),
        ),
        migrations.AddConstraint(
            model_name="weeklyxp",
            constraint=models.UniqueConstraint(fields=("user", "week"), name="one_sum_a_week"),
        ),
    ]
