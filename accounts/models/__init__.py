from .conduct import Block, Notice, Sanction
from .ledger import Balance, LedgerEntry, WeeklyXP
from .users import User

__all__ = ["Balance", "Block", "LedgerEntry", "Notice", "Sanction", "User", "WeeklyXP"]
