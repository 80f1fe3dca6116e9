"""The game in sentences, for the table, replays and link previews."""
