from collections.abc import Callable
from functools import partial

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Max

from accounts import names


def rekey(key_of: Callable[[str], str], apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Store each account's key. One whose key is already held takes the next rank under it."""
    users = apps.get_model("accounts", "User").objects
    accounts = users.filter(guest_name="").order_by("pk")
    for pk, username, stored in accounts.values_list("pk", "username", "username_key"):
        if (key := key_of(username)) != stored:
            last = users.filter(username_key=key).aggregate(rank=Max("key_rank", default=-1))
            users.filter(pk=pk).update(username_key=key, key_rank=last["rank"] + 1)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_key_rank")]

    operations = [migrations.RunPython(partial(rekey, names.key), partial(rekey, names.spelling))]
