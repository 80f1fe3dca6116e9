"""Turns what a viewer may see into HTML and sentences. It never reads the database."""
