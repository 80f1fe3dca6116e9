"""What the pages of a replay and of its review show."""
