"""Tournaments on a running site."""


def hold(site, names, **choices):
    """On a running site: the organiser, the tournament's address, and a guest of each name."""
    organiser = site.visitor()
    address = organiser.post("/tournaments/", **choices).url.path
    return organiser, address, [join(site, address, name) for name in names]


def join(site, address, name=""):
    person = site.visitor()
    person.post(address, action="join", guest_name=name)
    return person


def tables_of(people, address):
    """Take each person where the tournament's page sends them, and group them by table."""
    tables = {}
    for person in people:
        person.room = person.http.get(address).url.path
        if person.room != address:
            tables.setdefault(person.room, []).append(person)
    return list(tables.values())
