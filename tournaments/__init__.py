"""Tournaments: any number of people, dealt to tables round by round. See docs/tournaments.md."""
