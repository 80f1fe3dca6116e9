"""Plays many tables over real sockets, and measures what that costs the server."""
