"""Everything that writes to the database. Each action owns its transaction."""
