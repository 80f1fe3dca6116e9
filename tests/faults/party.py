"""Keeps a tournament going through the storm, and then checks its deals and its points."""

from collections import defaultdict

from .players import Entrant

PEOPLE = 7
ROUNDS = 2


class Party:
    def __init__(self, webs, seed):
        # The last web process is never killed, unless it is the only one.
        self.site, self.organiser, self.held = webs[-1], webs[-1].visitor(), []
        self.entrants = [
            Entrant(self.site.visitor(), webs[number % len(webs)].url, seed)
            for number in range(PEOPLE)
        ]
        self._hold_another()
        for entrant in self.entrants:
            entrant.start()

    @property
    def over(self):
        return not self.site.query("SELECT 1 FROM tournaments_tournament WHERE finished_at IS NULL")

    def keep_playing(self):
        """Make sure that the next fault strikes a tournament that is under way."""
        if self.over:
            self._hold_another()

    def _hold_another(self):
        choices = {"rounds": ROUNDS, "final": "on", "starting_dice": 2}
        address = self.organiser.post("/tournaments/", **choices).url.path
        for entrant in self.entrants:
            entrant.visitor.post(address, action="join")
            entrant.address = address
        self.organiser.post(address, action="deal 1")
        self.held.append(address)

    def audit(self):
        query = self.site.query
        rooms = query("SELECT id FROM games_room WHERE kind = 'tournament'")
        assert len(rooms) == len(query("SELECT 1 FROM tournaments_heat")), "a table is in no round"
        seats = query(
            "SELECT t.code, h.round, p.user_id, s.entry_id, m.seats, p.place, s.points "
            "FROM tournaments_tournament t JOIN tournaments_heat h ON h.tournament_id = t.id "
            "JOIN games_match m ON m.id = h.match_id JOIN games_player p ON p.match_id = m.id "
            "LEFT JOIN tournaments_seating s ON s.player_id = p.id"
        )
        assert len({seat[:3] for seat in seats}) == len(seats), "someone was dealt in twice"
        for address in self.held:
            theirs = [seat for seat in seats if seat[0] in address]
            assert {seat[1] for seat in theirs} == set(range(1, ROUNDS + 2))
            owed = defaultdict(int)
            for _code, round, _user, entry, size, place, points in theirs:
                assert points == 60 * (size - place) / (size - 1), "a point was lost"
                owed[f"entry-{entry}"] += points if round <= ROUNDS else 0
            rows = self.organiser.get(address).select("#standings tbody tr")
            assert {row["id"]: int(row.select_one(".points").text) for row in rows} == owed
        return {"tournaments": len(self.held), "tournament_seats": len(seats)}
