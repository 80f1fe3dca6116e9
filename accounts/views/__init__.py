"""Pages for account settings, email, blocks and the shop."""
