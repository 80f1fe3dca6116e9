"""Writes and reads the match record that docs/interfaces.md describes, with no database."""
