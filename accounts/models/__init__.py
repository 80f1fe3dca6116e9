"""Models for users, the ledger, sanctions, notices, blocks and queued mail."""

from .conduct import Block, Notice, Sanction
from .ledger import Balance, LedgerEntry, WeeklyXP
from .mail import OutgoingMail, PendingEmail
from .users import User

__all__ = [
    "Balance",
    "Block",
    "LedgerEntry",
    "Notice",
    "OutgoingMail",
    "PendingEmail",
    "Sanction",
    "User",
    "WeeklyXP",
]
