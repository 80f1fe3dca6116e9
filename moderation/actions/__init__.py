"""What moderators do. Each act raises Refused, or is done with its audit entry and notices."""
