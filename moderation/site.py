from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _

from accounts import typed
from accounts.forms import AdminLoginForm
from games.queries import activity

from . import zones
from .models import Report


class ModerationSite(admin.AdminSite):
    index_title = _("Today")
    index_template = "admin/today.html"
    login_form = AdminLoginForm
    site_url = reverse_lazy("home")  # type: ignore[assignment]

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            # Django's admin actions would crash on an id that is not a number, or is too big.
            if not all(map(typed.key, request.POST.getlist(ACTION_CHECKBOX_NAME))):
                raise BadRequest
            return view(request, *args, **kwargs)

        return super().admin_view(checked, cacheable)

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return super().each_context(request) | {"zone_cookie": zones.COOKIE}

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        figures = {
            "open_reports": Report.objects.shown_to(request.user)
            .filter(status=Report.Status.OPEN)
            .count,
            "live_tables": activity.live_tables,
            "players_online": activity.players_online,
            "clock_behind": activity.seconds_clock_is_behind(),
            "payouts_behind": activity.seconds_payouts_are_behind(),
            "late": activity.STALLED_SECONDS,
        }
        return super().index(request, figures | (extra_context or {}))
