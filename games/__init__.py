"""Rooms, matches and everything done with them. docs/architecture.md maps the packages."""
