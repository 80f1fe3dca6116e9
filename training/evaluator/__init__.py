"""Fits the evaluator that the coach and the review use."""
