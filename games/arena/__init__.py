"""Bots and outside programs against each other, with no database. `liarsdice arena` runs it."""
