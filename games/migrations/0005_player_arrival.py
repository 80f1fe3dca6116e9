from django.db import migrations

import games.models.matches


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_link_players_to_seats"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="arrival",
            field=games.models.matches.ArrivalField(
                editable=False, help_text="Lower for who sat down earlier.", null=True
            ),
        ),
    ]
