"""Analyses how a finished match was played. docs/replays.md gives the method."""
