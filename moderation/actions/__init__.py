"""Moderators' actions. Each raises Refused, or completes with its audit entry and notices."""
