"""Everything that writes to the database. `steps` is how every match moves on."""
