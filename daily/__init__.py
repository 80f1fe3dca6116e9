"""The daily puzzle: five positions that are the same for everyone, scored by the evaluator."""
