"""Rooms, matches and all that is done with them. docs/architecture.md maps its packages."""
