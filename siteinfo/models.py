from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from . import contacts

ONLY_ROW = 1
# The site refuses any field over 4,096 characters, and a line break is sent as two.
LONGEST_TEXT = 3800


class Site(models.Model):
    """What a superuser typed on the Site page. An empty field means the default."""

    id = models.PositiveSmallIntegerField(primary_key=True, editable=False)
    name = models.CharField(
        _("name"),
        max_length=40,
        blank=True,
        help_text=_("For page titles, link previews and mail. If empty, it is Liar’s Dice."),
    )
    contact = models.CharField(
        _("contact"),
        max_length=200,
        blank=True,
        help_text=_(
            "Whom to ask for help: an email address, a web address or a few words. Everyone can "
            "see it."
        ),
    )
    announcement = models.TextField(
        _("announcement"),
        max_length=300,
        blank=True,
        help_text=_("Shown at the top of pages until you empty it, but not at a table."),
    )
    privacy = models.TextField(_("privacy"), max_length=LONGEST_TEXT, blank=True)
    house_rules = models.TextField(_("house rules"), max_length=LONGEST_TEXT, blank=True)

    class Meta:
        verbose_name = verbose_name_plural = _("site")
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=models.Q(id=ONLY_ROW), name="one_site")]

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return self.name or gettext("Liar’s Dice")

    @property
    def contact_link(self) -> str:
        return contacts.link_to(self.contact)
