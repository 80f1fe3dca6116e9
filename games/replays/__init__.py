"""A finished match, made of public positions only: its replay, its record and its review."""
