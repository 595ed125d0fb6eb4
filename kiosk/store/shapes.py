"""This module parses JSON from the store, which a worn SD card may have changed in any way."""

import logging
from functools import cache, lru_cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from kiosk.store.records import Json

log = logging.getLogger(__name__)

T = TypeVar("T")


def parsed(json: Json | None, shape: type[T], what: str) -> T | None:
    """Return stored JSON as a value of this type, or None if there is none or it is not one.

    `what` names it for the log, which never quotes the JSON, because that may hold secrets.
    """
    if json is None:
        return None
    try:
        value: T = _adapter(shape).validate_json(json)  # type: ignore[arg-type]
    except ValidationError as error:
        _report(what, error.errors()[0]["type"])
        return None
    return value


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


# Cached so that it is logged once, though a menu may read the same JSON after every press.
@lru_cache(maxsize=64)
def _report(what: str, fault: str) -> None:
    log.warning("%s cannot be read (%s)", what, fault.replace("_", " "))
