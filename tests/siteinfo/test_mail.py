from django.test import Client

from accounts.models import OutgoingMail
from tests.support.accounts import change_email, log_in, sign_up
from tests.support.mail import link_in
from tests.support.visitor import PASSWORD

NAME = "Bo's <Bar> & Grill"


def test_every_mail_is_in_our_words_and_names_the_site(edit, client, settings):
    settings.SENDS_MAIL = settings.ACCOUNT_EMAIL_NOTIFICATIONS = True
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"
    edit(name=NAME, contact="Ask <Bo>")

    def twice(password):
        return {"password1": password, "password2": password}

    def last_link():
        return link_in(OutgoingMail.objects.latest("pk").body)

    sign_up(client, "O'Neil", email="old@example.com")
    change_email(client, "new@example.com")
    client.post(last_link())
    client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **twice(PASSWORD * 2)})
    (other := Client()).post("/accounts/password/reset/", {"email": "new@example.com"})
    other.post(other.get(last_link()).url, twice(PASSWORD))
    log_in(other, "O'Neil")
    change_email(other, "")

    letters = OutgoingMail.objects.order_by("pk")
    assert [letter.subject.removeprefix(f"{NAME}: ") for letter in letters] == [
        "Confirm your email",
        "Confirm your new email",
        "Your email was changed",
        "Your password was changed",
        "Reset your password",
        "Your password was reset",
        "Your email was removed",
    ]
    for letter in letters:
        assert letter.subject.startswith(NAME)
        assert f"at {NAME}" in letter.body.splitlines()[0]
        assert letter.body.endswith(f"\n\n{NAME}\nhttp://testserver/\nContact: Ask <Bo>")
        assert "&#" not in letter.body
