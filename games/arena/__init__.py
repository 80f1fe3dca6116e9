"""Plays bots and external programs against each other, for `liarsdice arena`.

It needs no database.
"""
