import re
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from .models import Site

# These are control characters, and the overrides that would reverse the text that follows.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class TextField(forms.CharField):
    """Counts a line break as one character, as the browser did."""

    def to_python(self, value: Any) -> str:
        lines = (super().to_python(value) or "").splitlines()
        return UNPRINTABLE.sub("", "\n".join(lines)).strip()


class LineField(TextField):
    def to_python(self, value: Any) -> str:
        return " ".join(super().to_python(value).split())


class SiteForm(forms.ModelForm[Site]):
    class Meta:
        model = Site
        fields = ["name", "contact", "announcement", "privacy", "house_rules"]
        field_classes = dict.fromkeys(fields, TextField) | {"name": LineField, "contact": LineField}
        widgets = {"announcement": forms.Textarea({"rows": 3, "class": "vLargeTextField"})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        advice = _("Plain text, in place of the standard wording. Empty it to get that back.")
        for name in ("privacy", "house_rules"):
            self.fields[name].help_text = format_html(
                '{} <a href="{}" target="_blank">{}</a>', advice, reverse(name), _("See the page")
            )

    def is_multipart(self) -> bool:
        """Full texts in Chinese, say, would be over the limit on a body if percent-encoded."""
        return True
