def key(typed: str) -> int:
    """Parse a primary key from a URL or a form. Invalid text gives 0, which no row has."""
    return int(typed) if typed.isdecimal() and len(typed) < 19 else 0
