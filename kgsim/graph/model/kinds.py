"""The kinds of property and edge that the model is declared in."""

from typing import Any

from neomodel import ArrayProperty, BooleanProperty, IntegerProperty, RelationshipTo, StringProperty


def text(required: bool = True, **options: Any) -> Any:
    return StringProperty(required=required, **options)


def integer(required: bool = True) -> Any:
    return IntegerProperty(required=required)


def flag(required: bool = True) -> Any:
    return BooleanProperty(required=required)


def texts(required: bool = True) -> Any:
    return ArrayProperty(StringProperty(), required=required)


def choice(words: str, required: bool = True) -> Any:
    return text(required, choices={word: word for word in words.split()})


def edge(label: str, type: str, model: Any = None) -> Any:
    # Given a bare name, neomodel takes the first class so called in any importing module.
    return RelationshipTo(f"{__package__}.{label}", type, model=model)


def integers(required: bool = True) -> Any:
    return ArrayProperty(IntegerProperty(), required=required)
