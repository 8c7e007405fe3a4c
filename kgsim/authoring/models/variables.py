"""A game's own values, which conditions test and text prints. Each is kept as text."""

import re
from collections.abc import Mapping
from decimal import Decimal, localcontext
from operator import ge, gt, le, lt
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from kgsim.authoring.models.values import Id, Keyed, Refers, TypedAs, read_text
from kgsim.core.ids import stands_for

_LONGEST = 1000
_MOST_DIGITS = 100
_NUMBER = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")
_COMPARISONS = {
    **dict.fromkeys(("at least", ">="), ge),
    **dict.fromkeys(("at most", "<="), le),
    **dict.fromkeys(("over", "above", ">"), gt),
    **dict.fromkeys(("under", "below", "<"), lt),
}


def _number_text(number: float) -> str:
    return f"{Decimal(str(number)):f}".removesuffix(".0")


def as_text(typed: Any) -> str:
    if isinstance(typed, bool):
        return str(typed).lower()
    if isinstance(typed, int | float):
        if not abs(typed) < 10**_MOST_DIGITS:
            raise ValueError(f"A variable holds a number of at most {_MOST_DIGITS} digits.")
        return _number_text(typed)
    if len(text := read_text(typed).strip()) > _LONGEST:
        raise ValueError(f"A variable holds at most {_LONGEST} characters.")
    return text


def python_value(text: str) -> str | float | bool:
    """Text such as `007` stays text, because the number would print differently."""
    if text in ("true", "false"):
        return text == "true"
    if not _NUMBER.fullmatch(text):
        return text
    number = float(text) if "." in text else int(text)
    return number if _number_text(number) == text else text


def _comparison(test: str) -> tuple[str, str] | None:
    found = re.fullmatch(rf"({'|'.join(_COMPARISONS)})\s*([-+0-9].*)", test.lower())
    found = found or re.fullmatch(r"(at least|at most)\s+(.*)", test.lower())
    return (found[1], found[2]) if found else None


def _is_a_test(test: str) -> str:
    if (found := _comparison(re.sub(r"(?i)^(not\s+)+", "", test))) and not _NUMBER.fullmatch(
        found[1]
    ):
        raise ValueError(f"'{found[0]}' takes a plain number, as in '{found[0]} 10'.")
    return test


def _is_a_number(text: str) -> str:
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"'{text}' is not a plain number, such as 5 or -1.")
    return text


def added(value: str, amount: str) -> str | None:
    """None unless the value is a number, and the sum is short enough to keep."""
    if not _NUMBER.fullmatch(value):
        return None
    with localcontext(prec=2 * _LONGEST):
        total = f"{(Decimal(value) + Decimal(amount)).normalize():f}"
    return total if len(total) <= _MOST_DIGITS else None


Value = Annotated[str, BeforeValidator(as_text), TypedAs("value")]
Number = Annotated[Value, AfterValidator(_is_a_number)]
Comparison = Annotated[Value, AfterValidator(_is_a_test), Refers("word")]
Tests = Keyed[Annotated[Id, Refers("variable")], Comparison]


def failing(tests: Mapping[str, str], variables: Mapping[str, str]) -> list[str]:
    """The names of the variables that do not pass."""
    return [name for name, test in sorted(tests.items()) if not _passes(variables[name], test)]


def _passes(value: str, test: str) -> bool:
    is_number = bool(_NUMBER.fullmatch(value))
    if found := _comparison(test):
        return is_number and bool(_COMPARISONS[found[0]](Decimal(value), Decimal(found[1])))
    if found_range := re.fullmatch(r"([-+]?[0-9]+) to ([-+]?[0-9]+)", test):
        return _passes(value, f">={found_range[1]}") and _passes(value, f"<={found_range[2]}")
    if test.lower().startswith("not "):
        return not _passes(value, test[4:].strip())
    if is_number and _NUMBER.fullmatch(test):
        return Decimal(value) == Decimal(test)
    return value.casefold() == test.casefold() or stands_for(value, test)
