"""Template tags that draw dice, bids and icons."""
