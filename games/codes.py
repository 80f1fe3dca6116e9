"""Codes for rooms and matches: easy to read aloud, and too many to guess."""

import re
import secrets

# No vowels, so no words; and nothing that looks like another letter or digit.
ALPHABET = "BCDFGHJKMNPQRTVWXY34679"
LENGTH = 8
# Nothing limits guesses at a match's code, and it is never typed.
MATCH_LENGTH = 16


def generate(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def generate_for_match() -> str:
    return generate(MATCH_LENGTH)


def tidy(typed: str) -> str:
    """The code in what someone typed or pasted: any letter case, spaces, dashes or a whole link."""
    if link := re.search(r"/rooms/([\w-]+)", typed, re.IGNORECASE):
        typed = link[1]
    return re.sub(r"[^0-9A-Z]", "", typed.upper())


def spaced(code: str) -> str:
    return f"{code[: LENGTH // 2]} {code[LENGTH // 2 :]}"
