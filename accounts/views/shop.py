from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import guests, ledger, shop
from accounts.looks import ITEMS
from accounts.models import User

SHELVES = {
    "dice": gettext_lazy("Dice"),
    "cup": gettext_lazy("Cups"),
    "portrait": gettext_lazy("Portraits"),
}


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def browse(request: HttpRequest) -> HttpResponse:
    user = guests.current_user(request)
    if request.method == "POST":
        return _choose(request, user) if user else redirect_to_login(request.path)
    owned, gems = shop.owned_by(user), ledger.balance_of(user).gems if user else 0
    context = {
        "shelves": {
            name: sorted(
                (item for item in ITEMS.values() if item.slot == slot),
                # The many free portraits go last, or they would bury those for sale.
                key=lambda item: item.slot == "portrait" and not item.price,
            )
            for slot, name in SHELVES.items()
        },
        "owned": owned,
        "worn": {f"{slot}-{getattr(user, slot)}" for slot in SHELVES} if user else (),
        "gems": gems,
        "can_afford": any(item.price <= gems for item in set(ITEMS.values()) - owned),
    }
    return render(request, "accounts/shop.html", context)


def _choose(request: HttpRequest, user: User) -> HttpResponse:
    buying = "buy" in request.POST
    item = ITEMS.get(request.POST.get("buy" if buying else "wear", ""))
    try:
        if item is None:
            raise shop.ShopError(_("The shop has no such thing."))
        (shop.buy if buying else shop.wear)(user, item)
    except shop.ShopError as refusal:
        messages.error(request, str(refusal))
    else:
        said = _("%(item)s is yours. Everyone will see it from your next game.")
        messages.success(request, said % {"item": item.style.label})
    return redirect("shop")
