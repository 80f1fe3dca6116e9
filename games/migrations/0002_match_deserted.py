from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="deserted",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Every person left, so bots played it out.",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("deserted", True), ("finished_at", None)),
                fields=["id"],
                name="match_deserted",
            ),
        ),
    ]
