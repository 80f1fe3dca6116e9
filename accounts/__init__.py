"""Users, guests, the ledger, the shop, sanctions and blocks. It knows nothing of games."""
