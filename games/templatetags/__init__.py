"""Dice, bids and icons for the Django templates."""
