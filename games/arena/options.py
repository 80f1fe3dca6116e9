"""The command-line flags that choose the rules: one for each option."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from games.rules import OPTIONS, SWITCH, ClashingOptions, Rules


def add_rules(parser: ArgumentParser) -> None:
    for option, usual in asdict(Rules()).items():
        if OPTIONS[option] == SWITCH:
            parser.add_argument(_flag(option), action="store_true")
        else:
            choices = [str(choice) for choice in OPTIONS[option]]
            parser.add_argument(
                _flag(option),
                dest=option,
                choices=choices,
                default=usual,
                help="default: %(default)s",
            )


def chosen_rules(parser: ArgumentParser, given: Namespace) -> Rules:
    """Return the rules that the flags chose, or exit with a message that names a clash."""
    usual = asdict(Rules())
    try:
        return Rules(**{name: type(usual[name])(getattr(given, name)) for name in OPTIONS})
    except ClashingOptions as clash:
        parser.error(f"{' and '.join(map(_flag, clash.options))} cannot be played together")


def describe(rules: Rules) -> str:
    """Name the preset, and then the flag of each other option that was chosen."""
    chosen = [
        _flag(option) if value is True else f"{_flag(option)} {value}"
        for option, value in rules.unusual.items()
        if option != "preset"
    ]
    return " ".join([rules.preset, *chosen])


def _flag(option: str) -> str:
    return "--rules" if option == "preset" else f"--{option.replace('_', '-')}"
