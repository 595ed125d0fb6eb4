"""Checks a game's name, player count and options, as typed on the command line or in a file."""

from collections.abc import Collection, Iterable, Mapping
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from engines.model import Model
from kiosk.base.errors import UserError
from kiosk.base.spelling import fold, suggest

OptionsT = TypeVar("OptionsT", bound=Model)

_SWITCH = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


def check_game(game: str, known: Collection[str]) -> None:
    if game not in known:
        raise UserError(f"there is no game {game!r}; choose from {', '.join(known)}")


def check_players(game: str, players: int, sizes: range) -> None:
    if players not in sizes:
        raise UserError(f"{game} takes {sizes[0]} to {sizes[-1]} players, not {players}")


def pairs(typed: Iterable[str]) -> dict[str, str]:
    """Turn KEY=VALUE strings into a dictionary, with each key's spelling normalised by `fold`."""
    given: dict[str, str] = {}
    for pair in typed:
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise UserError(f"option {pair!r}: write it as KEY=VALUE, with no spaces")
        _add_once(given, fold(key), value.strip())
    return given


def parse_options(options_type: type[OptionsT], given: Mapping[str, object]) -> OptionsT:
    """Build a game's options from the given values. Those not given keep their defaults.

    A value may be text, or may already have the field's own type.
    """
    fields = options_type.model_fields
    values: dict[str, object] = {}
    for typed, value in given.items():
        if (key := fold(typed)) not in fields:
            raise UserError(f"there is no option {typed!r}; {suggest(key, fields, quote='')}")
        try:
            _add_once(values, key, _convert(value, fields[key].annotation))
        except ValueError as error:
            raise UserError(f"option {key}: {error}") from error
    try:
        return options_type.model_validate(values)
    except ValidationError as error:
        raise UserError(_explain(error, fields)) from error


def _add_once(values: dict[str, Any], key: str, value: object) -> None:
    if key in values:
        raise UserError(f"option {key!r} is given twice; give it once, with commas for a list")
    values[key] = value


def _convert(value: object, wanted: Any) -> object:
    origin, parts = get_origin(wanted), get_args(wanted)
    if origin in (Union, UnionType) and NoneType in parts:
        rest = next(part for part in parts if part is not NoneType)
        return None if fold(value) in ("", "none") else _convert(value, rest)
    if origin is tuple:
        return tuple(_convert(entry, parts[0]) for entry in _entries(value))
    if origin is Literal:
        return _choice(value, {fold(part): part for part in parts})
    if wanted is bool:
        return _switch(value)
    return _whole_number(value) if wanted is int else value


def _entries(value: object) -> Iterable[object]:
    if isinstance(value, list | tuple):
        return value
    return [entry.strip() for entry in str(value).split(",") if fold(entry) not in ("", "none")]


def _choice(value: object, choices: Mapping[str, object]) -> object:
    if (word := fold(value)) in choices:
        return choices[word]
    if _SWITCH.get(word) is False and "off" in choices:
        return choices["off"]
    raise ValueError(f"{value!r} is not a choice; {suggest(word, choices, quote='')}")


def _switch(value: object) -> bool:
    if (word := fold(value)) not in _SWITCH:
        raise ValueError(f"write yes or no, not {value!r}")
    return _SWITCH[word]


def _whole_number(value: object) -> int:
    try:
        # Convert to text first, so that neither `true` nor 2.5 is accepted as a whole number.
        return int(str(value))
    except ValueError:
        raise ValueError(f"write a whole number, not {value!r}") from None


def _explain(error: ValidationError, fields: Mapping[str, FieldInfo]) -> str:
    first = error.errors()[0]
    complaint = first["msg"].removeprefix("Value error, ")
    if not first["loc"]:
        return f"options: {complaint}"
    key = str(first["loc"][0])
    least, most = _bound(fields[key], "ge"), _bound(fields[key], "le")
    if least is not None and most is not None:
        return f"option {key}: write a number from {least} to {most}, not {first['input']!r}"
    return f"option {key}: {complaint[:1].lower()}{complaint[1:]}"


def _bound(field: FieldInfo, name: str) -> object:
    return next((getattr(limit, name) for limit in field.metadata if hasattr(limit, name)), None)
