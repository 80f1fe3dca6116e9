"""The formulas for rewards, ratings, achievements and bluffing statistics. They store nothing."""
