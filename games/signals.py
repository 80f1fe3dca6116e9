"""What other code can hear about. Each is sent after the commit, by the process that made it.

A receiver may be called on the event loop, so it must not block or use the ORM. A crash can lose a
signal, so work that must be done belongs in a settlement step.
"""

from django.dispatch import Signal

# Sent with `room` after any change to it. After a step, `table` is the new table, or else None.
room_changed = Signal()

# Sent with `table` when a step has given a seat the turn.
turn_began = Signal()

# Sent with `match` when it has been won or abandoned.
match_finished = Signal()
