"""The evaluator, which the coach and the review use. docs/coach.md gives the method."""

from games.bots import BOTS

from .evaluation import Evaluation, evaluate, evaluate_all, policy

__all__ = ["BOTS_AND_COACH", "COACH", "Evaluation", "evaluate", "evaluate_all", "policy"]

# The engine and the arena offer the coach's advice as one more bot.
COACH = "coach"
BOTS_AND_COACH = BOTS | {COACH: policy}
