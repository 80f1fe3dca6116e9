"""Signals through which accounts notifies the games app, which it may not import."""

from django.dispatch import Signal

# Sent with `guest` and `user` when a guest logs in to an account that they already had.
guest_logged_in = Signal()

# Sent with `user` once their name, portrait, dice or cup has changed.
look_changed = Signal()

# Sent with `user_id` once a notice from a moderator has been committed.
notified = Signal()

# Sent with `guest` and `user` in the transaction that then removes that guest. Both balances are
# locked, and the guest still has their ledger entries.
merging_guest = Signal()
