"""Everything that reads from the database for a page or a frame."""
