from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models.functions import Lower


def move_pending_emails(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """While they are among allauth's addresses, they can log in and reset a password."""
    addresses = apps.get_model("account", "EmailAddress").objects.alias(lowered=Lower("email"))
    pending = addresses.filter(verified=False).exclude(lowered=Lower("user__email"))
    for address in pending.order_by("pk"):
        apps.get_model("accounts", "PendingEmail").objects.update_or_create(
            user_id=address.user_id, defaults={"email": address.email}
        )
        address.delete()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_mail"),
        ("account", "0009_emailaddress_unique_primary_email"),
    ]

    operations = [migrations.RunPython(move_pending_emails, migrations.RunPython.noop)]
