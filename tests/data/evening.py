"""An evening on a running site, which leaves rows in nearly every table."""

from uuid import uuid4

from tests.support.processes import wait_until
from tests.support.visitor import PASSWORD, play_to_the_end, whose_turn

HOUSE_RULES = (
    ["preset classic", "starting_dice 5"],
    ["preset bar", "starting_dice 2", "spot_on on"],
    ["preset beginner", "starting_dice 2", "calza on", "palifico on"],
)


def spend_an_evening(site):
    """Returns the people by name. All but Zoë are left in the middle of a game."""
    ana, ben, zoe, gus, hal, ivy = (site.visitor() for _ in range(6))
    ana.post("/accounts/signup/", username="Ana", email="ana@example.com", password1=PASSWORD)
    ben.post("/accounts/signup/", username="Ben", password1=PASSWORD)
    zoe.post("/accounts/signup/", username="Zoë", password1=PASSWORD)

    for choices in HOUSE_RULES:
        _start_a_game([ana, ben, zoe, gus], choices)
        play_to_the_end([ana, ben, zoe, gus])
    _start_a_tournament(ana, [ben, zoe, gus], rounds=1)
    play_to_the_end([ben, zoe, gus])
    wait_until(lambda: site.query("SELECT 1 FROM tournaments_tournament WHERE finished_at"), 60)

    gus.win_challenge("first-bid")
    gus.finish_puzzle()
    ana.post(ana.get("/daily/").select_one("#live")["action"], action="liar")
    _moderate(site, reporter=zoe, reported="Ben", rewarded="Ana")
    ana.post("/shop/", buy="dice-rose")
    zoe.post("/invitations/", player=_id_of(site, "Ana"))

    _start_a_game([ana, gus], ["preset bar", "spot_on on"])
    whose_turn([ana, gus]).raise_gently()
    _start_a_tournament(ben, [hal, ivy], rounds=2)
    whose_turn([hal, ivy]).raise_gently()
    ben.play_now(bots=2, level="hard", calza="on")
    ben.raise_gently()
    zoe.post("/language/", language="fr")
    zoe.room = None
    return {"Ana": ana, "Ben": ben, "Zoë": zoe, "Gus": gus, "Hal": hal, "Ivy": ivy}


def _start_a_game(people, choices):
    host, *others = people
    room = host.create_room()
    for person in others:
        person.take_seat(room)
    for choice in (*choices, "start"):
        host.press(choice)


def _start_a_tournament(organiser, people, rounds):
    address = organiser.post(
        "/tournaments/", name="Dice night", rounds=rounds, starting_dice=2
    ).url.path
    for person in people:
        person.post(address, action="join")
    organiser.post(address, action="deal 1")
    for person in people:
        person.room = person.http.get(address).url.path


def _moderate(site, reporter, reported, rewarded):
    form = reporter.get(f"/report/?player={_id_of(site, reported)}")
    occasion = form.select_one("[name=occasion]")["value"]
    reporter.post("/report/", occasion=occasion, player=_id_of(site, reported), reason="name")
    reporter.post("/report/", occasion=occasion, player=_id_of(site, reported), only_block="")

    admin = site.moderator()
    site.manage("shell", "-c", "User.objects.filter(is_staff=True).update(is_superuser=True)")
    for action, name, more in (("warn", reported, {}), ("grant", rewarded, {"xp": 0, "gems": 20})):
        chosen = {"action": action, "_selected_action": _id_of(site, name), "key": uuid4().hex}
        admin.post("/admin/accounts/user/", **chosen, reason="For the record", **more)
    admin.post(
        "/admin/tournaments/scheduledtournament/add/",
        name="Friday dice",
        starts_at_0="2099-03-27",
        starts_at_1="20:00",
        weekly="on",
        rounds=3,
        preset="classic",
        starting_dice=3,
    )
    site.manage("shell", "-c", "Site.objects.create(pk=1, name='Dice Den')")


def _id_of(site, name):
    [(found,)] = site.query(f"SELECT id FROM accounts_user WHERE username = '{name}'")
    return found
