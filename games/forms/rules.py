from dataclasses import asdict
from typing import Any

from django import forms

from games import rule_options
from games.rules import OPTIONS, ClashingOptions, Rules

ON, OFF = ("on", "yes", "true", "1"), ("off", "no", "false", "0")


class Switch(forms.CheckboxInput):
    """A checkbox that passes on the word it was sent, so that its field can refuse a wrong one."""

    def __init__(self, attrs: dict[str, Any]) -> None:
        super().__init__(attrs, check_test=_is_on)

    def format_value(self, value: Any) -> None:
        return None

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return data.get(name)


class RulesForm(forms.Form):
    """Has a field for each option of the rules. One that is left out takes its default."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, usual in asdict(Rules()).items():
            self.fields[name] = _field(rule_options.OFFERED[name], usual)

    def clean(self) -> None:
        try:
            self.rules()
        except ClashingOptions as clash:
            raise forms.ValidationError(self.describe_clash(clash)) from None

    def describe_clash(self, clash: ClashingOptions) -> str:
        return rule_options.clash(clash.options)

    def rules(self) -> Rules:
        return Rules(**{name: each for name, each in self.cleaned_data.items() if name in OPTIONS})

    def rule_fields(self) -> list[tuple[rule_options.Option, forms.BoundField]]:
        return [(option, self[name]) for name, option in rule_options.OFFERED.items()]


def _field(option: rule_options.Option, usual: Any) -> forms.Field:
    choices: dict[Any, Any] = option.choices
    coerce: Any = type(usual)
    widget: forms.Widget = forms.RadioSelect()
    if option.is_switch:
        choices, coerce = {word: word for word in ON + OFF}, _is_on
        widget = Switch({"data-replaces": " ".join(option.replaces)})
    return forms.TypedChoiceField(
        label=option.label,
        help_text=option.line,
        choices=choices,
        coerce=coerce,
        empty_value=usual,
        required=False,
        widget=widget,
        error_messages={"invalid_choice": rule_options.unknown_choice(option.label, choices)},
    )


def _is_on(value: object) -> bool:
    return str(value).lower() in ON
