from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_uptime"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="removed",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="They left because of what a moderator did.",
            ),
        ),
    ]
