def key(typed: str) -> int:
    """A row's number from an address or a form, or 0, which no row has."""
    return int(typed) if typed.isdecimal() and len(typed) < 19 else 0
