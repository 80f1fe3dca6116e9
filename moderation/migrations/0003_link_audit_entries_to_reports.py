from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def link(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Link each entry about a report to it. An entry's key ends with its subject's model and id."""
    entries, reports = (apps.get_model("moderation", n).objects for n in ("AuditEntry", "Report"))
    for pk, key in entries.filter(key__contains=" moderation.Report ").values_list("pk", "key"):
        entries.filter(pk=pk).update(report=reports.filter(pk=key.split()[-1]).first())


class Migration(migrations.Migration):
    dependencies = [("moderation", "0002_audit_entry_report")]

    operations = [migrations.RunPython(link, migrations.RunPython.noop)]
