"""Prepares replays and reviews for their templates."""
