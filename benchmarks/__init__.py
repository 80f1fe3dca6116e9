"""Measurements of speed, of faults and of the bots' strength. None of them runs as a test."""
