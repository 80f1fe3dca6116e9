"""Django forms for setting up, joining and embedding a game, and for filtering past ones."""
