"""What the site says about itself: its name, contact, announcement, privacy and house rules."""
