"""Analyses how a finished match was played. docs/coach.md gives the method."""
