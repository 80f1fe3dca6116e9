import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="auditentry",
            name="report",
            field=models.ForeignKey(
                blank=True,
                help_text="Set if the subject is a report. Who may not see that may not see this.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="moderation.report",
            ),
        ),
    ]
