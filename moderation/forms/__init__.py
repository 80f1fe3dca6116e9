"""Forms for reporting a player, and for confirming a moderator's action."""
