"""Provides what all sections of the cabinet file share.

Names may be spelt loosely, and each error records which setting caused it.
"""

from collections.abc import Callable, Collection
from typing import Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from kiosk.base.spelling import fold, suggest

#: A path into the file, such as ("seats", 1, "edge").
Place = tuple[str | int, ...]


class MistakeError(ValueError):
    """Raised by a check on a whole section, to point at the setting within it."""

    def __init__(self, place: Place, problem: str) -> None:
        super().__init__(problem)
        self.place = place


def dotted(place: Place) -> str:
    return ".".join(map(str, place))


def fold_keys(table: Any, known: Collection[str], noun: str) -> Any:
    """Normalise the keys of a TOML table with `fold`. Each must be known, and be given once."""
    if not isinstance(table, dict):
        return table
    folded = {}
    for key, value in table.items():
        name = fold(key)
        if name not in known:
            raise MistakeError((key,), f"there is no such {noun}; {suggest(name, known)}")
        if name in folded:
            raise MistakeError((key,), "this is given twice; keep one")
        folded[name] = value
    return folded


def one_of(*words: str) -> BeforeValidator:
    def choose(value: Any) -> Any:
        if value is not None and fold(value) not in words:
            raise ValueError(f'cannot be "{value}"; {suggest(fold(value), words)}')
        return value if value is None else fold(value)

    return BeforeValidator(choose)


def between(low: int, high: int, kind: Callable[[str], float] = int) -> BeforeValidator:
    def check(value: Any) -> float:
        try:
            # Convert to text first, so that "6" is accepted, but true and 6.5 are not accepted as
            # whole numbers.
            if low <= (number := kind(str(value).removesuffix(".0"))) <= high:
                return number
        except ValueError:
            pass
        noun = "a whole number" if kind is int else "a number"
        raise ValueError(f'cannot be "{value}"; give {noun} from {low} to {high}')

    return BeforeValidator(check)


class Section(BaseModel):
    """The base class of every section. It accepts loose spelling and rejects unknown settings."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, table: Any) -> Any:
        return fold_keys(table, cls.model_fields, "setting here")
