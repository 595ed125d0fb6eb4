"""This module loads Sloshed's cards from the built-in deck and the owner's own files.

A faulty entry is reported and left out, and the rest of its file is still used.
"""

import tomllib
import unicodedata
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from zlib import crc32

from engines.chance import Chance
from engines.sloshed import options
from engines.sloshed.options import NAME_LIMIT, REACTION_LIMIT, SECRET_LIMIT, SINS, Secret
from kiosk.base import assets, pasted
from kiosk.base.errors import UserError
from kiosk.base.typed_toml import read_toml
from kiosk.draw import lettering
from kiosk.draw.theme import SMALLEST, Face

WORD_LIMIT = 12
_HAND_WIDTH, _HAND_LINES = 186, 7
PROMPT_LIMIT, INSULT_LIMIT = 90, 60
#: The most cards of each kind that one game is given. They are saved with every move, so their
#: number must not grow with the deck. It is enough for a full table to swap many times over.
_IN_A_GAME = 64

#: The lists that a deck may have, and the longest entry in each.
_LIMITS: dict[str, int] = {
    **dict.fromkeys(SINS, SECRET_LIMIT),
    "names": NAME_LIMIT,
    "reactions": REACTION_LIMIT,
    "prompts": PROMPT_LIMIT,
    "insults": INSULT_LIMIT,
}
_ALSO_CALLED = {"avarice": "greed", "anger": "wrath"}
_REVERSE = "\N{RIGHT-TO-LEFT OVERRIDE}"


@dataclass(frozen=True)
class Deck:
    """All the cards that a game can use: secrets, names, reactions, prompts and insults."""

    secrets: tuple[Secret, ...]
    names: tuple[str, ...]
    reactions: tuple[str, ...]
    prompts: tuple[str, ...]
    insults: tuple[str, ...]

    def for_game(self, dealt: Collection[str], chance: Chance) -> options.Deck:
        """Returns the cards for one game, picked by chance.

        Secrets whose checksums are in `dealt` have come up before, so they go to the bottom.
        """
        secrets = sorted(chance.shuffled(self.secrets), key=lambda card: _checksum(card) in dealt)
        return options.Deck(
            secrets=tuple(secrets[:_IN_A_GAME]),
            names=tuple(chance.shuffled(self.names)[:_IN_A_GAME]),
            reactions=tuple(chance.shuffled(self.reactions)[:_IN_A_GAME]),
        )

    def having_dealt(self, secret: Secret, dealt: Collection[str]) -> tuple[str, ...]:
        """Returns `dealt`, the checksums of this evening's secrets, with that of `secret` added.

        Once every secret in the deck has been dealt, the list starts afresh. It is sorted because
        it is stored, and the order of dealing would reveal who had which secret.
        """
        seen = set(dealt)
        used_up = all(_checksum(card) in seen for card in self.secrets)
        return tuple(sorted({_checksum(secret), *(() if used_up else seen)}))


def current(extra: Sequence[Path], *, racy: bool = True) -> tuple[Deck, list[str]]:
    """Returns what `load_decks` does, but reads the files again only when one has changed."""
    return _loaded(tuple(extra), racy, tuple(map(_stamp, extra)))


def under_a_hand(secret: str) -> tuple[str, ...]:
    """Wraps a secret into the short lines that a player sees when they peek at it."""
    return lettering.wrapped(secret, Face.TEXT, SMALLEST, _HAND_WIDTH)


def load_decks(extra: Sequence[Path], *, racy: bool = True) -> tuple[Deck, list[str]]:
    """Returns the built-in deck plus the valid entries of `extra`, and a message per fault.

    Unless `racy`, the cards under a [racy] heading are checked but left out.
    """
    builder = _built_in(racy).copy()
    for path in extra:
        try:
            builder.add_file(str(path), read_toml(path))
        except UserError as error:
            builder.faults.append(str(error))
    return builder.deck(), builder.faults


@lru_cache(maxsize=2)
def _built_in(racy: bool) -> "_DeckBuilder":
    builder, file = _DeckBuilder(racy=racy), assets.find("decks", "sloshed.toml")
    builder.add_file(file.name, tomllib.loads(file.read_text(encoding="utf-8")))
    return builder


@lru_cache(maxsize=1)
def _loaded(extra: tuple[Path, ...], racy: bool, stamps: Hashable) -> tuple[Deck, list[str]]:
    return load_decks(extra, racy=racy)


def _stamp(path: Path) -> Hashable:
    try:
        status = path.stat()
    except OSError:
        return None  # `load_decks` reports the error when it tries to read the file.
    return status.st_mtime_ns, status.st_size


def _checksum(secret: Secret) -> str:
    return f"{crc32(secret.text.encode()):08x}"


class _DeckBuilder:
    """Collects the entries of deck files. Duplicates are dropped, so no card comes up twice."""

    def __init__(self, *, racy: bool) -> None:
        self._racy = racy
        self.faults: list[str] = []
        self._lists: dict[str, list[str]] = {name: [] for name in _LIMITS}
        self._seen: set[tuple[str, str]] = set()

    def copy(self) -> "_DeckBuilder":
        other = _DeckBuilder(racy=self._racy)
        other.faults, other._seen = list(self.faults), set(self._seen)
        other._lists = {name: list(cards) for name, cards in self._lists.items()}
        return other

    def add_file(self, file: str, data: Mapping[str, object]) -> None:
        lists = [(key, value, racy) for key, value, racy in _lists_in(data) if value != []]
        if not lists:
            self.faults.append(f'{file}: has no cards; add a list, as in pride = ["I ..."]')
        for key, value, racy in lists:
            where = f"{file}: {'[racy] ' if racy else ''}{_quote(key)}"
            self._add_list(where, key, value, wanted=self._racy or not racy)

    def _add_list(self, where: str, key: str, value: object, *, wanted: bool) -> None:
        name = key.strip().casefold()
        name = _ALSO_CALLED.get(name, name)
        if name not in _LIMITS:
            self.faults.append(f"{where} is not a list that a deck can have; {_suggest(name)}")
            return
        for number, entry in enumerate(value if isinstance(value, list) else [value], 1):
            try:
                text = _checked(entry, name)
                if wanted:
                    self._add(name, text)
            except UserError as error:
                self.faults.append(f"{where}, entry {number} ({_quote(entry)}): {error}")

    def _add(self, name: str, text: str) -> None:
        card = ("secrets" if name in SINS else name, text.casefold())
        if card not in self._seen:
            self._seen.add(card)
            self._lists[name].append(text)

    def deck(self) -> Deck:
        lists = self._lists
        return Deck(
            secrets=tuple(Secret(sin=sin, text=text) for sin in SINS for text in lists[sin]),
            names=tuple(lists["names"]),
            reactions=tuple(lists["reactions"]),
            prompts=tuple(lists["prompts"]),
            insults=tuple(lists["insults"]),
        )


def _lists_in(data: Mapping[str, object]) -> Iterator[tuple[str, object, bool]]:
    """Yields the name and value of each list in a file, and whether it is under [racy].

    People tend to put the sins under a [secrets] heading. In TOML, every list that follows the
    heading then belongs to it, whether it is a sin or not.
    """
    for key, value in data.items():
        if key.casefold() in ("secrets", "racy") and isinstance(value, dict):
            yield from ((name, cards, key.casefold() == "racy") for name, cards in value.items())
        else:
            yield key, value, False


def _suggest(name: str) -> str:
    if name in ("secret", "secrets"):
        return 'list secrets under their sin, as in pride = ["I ..."]'
    if name == "racy":
        return "write [racy] on a line of its own, and put the racier lists below it"
    if close := get_close_matches(name, [*_LIMITS, *_ALSO_CALLED], n=1):
        return f"did you mean {close[0]}?"
    return f"use one of {', '.join(_LIMITS)}"


def _checked(entry: object, name: str) -> str:
    if not isinstance(entry, str):
        raise UserError(f'is not text; write the list as {name} = ["one", "another"]')
    text = pasted.visible(entry).strip()
    # Other invisible marks are just dropped, but this one had the editor show the text backwards.
    for character in _REVERSE if _REVERSE in entry else text:
        if not character.isprintable() and unicodedata.category(character) != "Zs":
            code = f"U+{ord(character):04X}"
            raise UserError(f"has a control character ({code}); retype it on one line")
    text = " ".join(text.split())
    if not text:
        raise UserError("is empty; fill it in or take it out")
    if lacking := lettering.lacking(text):
        raise UserError(
            f"has {_quote(lacking)}, which the table’s fonts lack; they have Latin, Greek and "
            "Cyrillic letters, and no emoji"
        )
    if len(text) > _LIMITS[name]:
        raise UserError(f"is {len(text)} characters long; shorten it to {_LIMITS[name]}")
    if name in SINS:
        _check_words(text)
    return text


def _check_words(secret: str) -> None:
    for word in secret.split():
        if sum(map(str.isalnum, word)) > WORD_LIMIT:
            raise UserError(f"{_quote(word)} is over {WORD_LIMIT} letters; use a shorter word")
    if len(under_a_hand(secret)) > _HAND_LINES:
        raise UserError("does not fit under a hand; use fewer or shorter words")


def _quote(value: object) -> str:
    """Quotes a value for a message: safe to print, and just long enough to find in the file."""
    text = "".join(character if character.isprintable() else "?" for character in str(value))
    return f'"{text}"' if len(text) <= 30 else f'"{text[:27]}..."'
