"""Everything that writes to a tournament.

No transaction waits for a room's lock while it holds a tournament's, and a settlement never takes a
tournament's. So the two cannot deadlock, and a busy table never holds up the others.
"""
