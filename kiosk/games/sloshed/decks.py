"""Sloshed's cards: the built-in deck, and whatever is sound in an owner's own files."""

import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import assets
from engines.chance import Chance
from engines.sloshed import options
from engines.sloshed.options import NAME_LIMIT, REACTION_LIMIT, SINS, Secret
from kiosk.errors import UserError
from kiosk.typed_toml import read_toml

#: A secret must fit under a cupped hand.
SECRET_LIMIT = 70
WORD_LIMIT = 12
PROMPT_LIMIT = 90

#: The lists that a deck may have, and the longest entry in each.
_LIMITS: dict[str, int] = {
    **dict.fromkeys(SINS, SECRET_LIMIT),
    "names": NAME_LIMIT,
    "reactions": REACTION_LIMIT,
    "prompts": PROMPT_LIMIT,
}
_ALSO_CALLED = {"avarice": "greed", "anger": "wrath"}


@dataclass(frozen=True)
class Deck:
    secrets: tuple[Secret, ...]
    names: tuple[str, ...]
    reactions: tuple[str, ...]
    prompts: tuple[str, ...]

    def for_game(self, seen: Sequence[str], chance: Chance) -> options.Deck:
        """Cards for the engine, given the texts of the secrets seen this evening, oldest first.

        Unseen secrets are shuffled on top. The rest follow, the most recently seen last.
        """
        last_seen = {text: when for when, text in enumerate(seen)}
        secrets = sorted(chance.shuffled(self.secrets), key=lambda s: last_seen.get(s.text, -1))
        return options.Deck(secrets=tuple(secrets), names=self.names, reactions=self.reactions)


def load_decks(extra: Sequence[Path]) -> tuple[Deck, list[str]]:
    """The built-in deck with the good entries of `extra`, and a message for each fault."""
    pile = _Pile()
    built_in = assets.find("decks", "sloshed.toml")
    pile.add_file(built_in.name, tomllib.loads(built_in.read_text(encoding="utf-8")))
    for path in extra:
        try:
            pile.add_file(str(path), read_toml(path))
        except UserError as error:
            pile.faults.append(str(error))
    return pile.deck(), pile.faults


class _Pile:
    """The entries read so far. One that is already there is dropped, so none can come up twice."""

    def __init__(self) -> None:
        self.faults: list[str] = []
        self._lists: dict[str, list[str]] = {name: [] for name in _LIMITS}
        self._held: set[tuple[str, str]] = set()

    def add_file(self, file: str, data: Mapping[str, object]) -> None:
        lists = [(key, value) for key, value in _lists_in(data) if value != []]
        if not lists:
            self.faults.append(f'{file}: has no cards; add a list, as in pride = ["I ..."]')
        for key, value in lists:
            self._add_list(f"{file}: {_quote(key)}", key, value)

    def _add_list(self, where: str, key: str, value: object) -> None:
        name = key.strip().casefold()
        name = _ALSO_CALLED.get(name, name)
        if name not in _LIMITS:
            self.faults.append(f"{where} is not a list that a deck can have; {_suggest(name)}")
            return
        for number, entry in enumerate(value if isinstance(value, list) else [value], 1):
            try:
                self._add(name, _checked(entry, name))
            except UserError as error:
                self.faults.append(f"{where}, entry {number} ({_quote(entry)}): {error}")

    def _add(self, name: str, text: str) -> None:
        card = ("secrets" if name in SINS else name, text.casefold())
        if card not in self._held:
            self._held.add(card)
            self._lists[name].append(text)

    def deck(self) -> Deck:
        lists = self._lists
        return Deck(
            secrets=tuple(Secret(sin=sin, text=text) for sin in SINS for text in lists[sin]),
            names=tuple(lists["names"]),
            reactions=tuple(lists["reactions"]),
            prompts=tuple(lists["prompts"]),
        )


def _lists_in(data: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """People put the sins under a [secrets] heading, which then takes in all that follows it."""
    for key, value in data.items():
        if key.casefold() == "secrets" and isinstance(value, dict):
            yield from value.items()
        else:
            yield key, value


def _suggest(name: str) -> str:
    if name in ("secret", "secrets"):
        return 'list secrets under their sin, as in pride = ["I ..."]'
    if close := get_close_matches(name, [*_LIMITS, *_ALSO_CALLED], n=1):
        return f"did you mean {close[0]}?"
    return f"use one of {', '.join(_LIMITS)}"


def _checked(entry: object, name: str) -> str:
    if not isinstance(entry, str):
        raise UserError(f'is not text; write the list as {name} = ["one", "another"]')
    text = unicodedata.normalize("NFC", entry).strip()
    for character in text:
        if not character.isprintable() and unicodedata.category(character) != "Zs":
            code = f"U+{ord(character):04X}"
            raise UserError(f"has a control character ({code}); retype it on one line")
    text = " ".join(text.split())
    if not text:
        raise UserError("is empty; fill it in or take it out")
    if len(text) > _LIMITS[name]:
        raise UserError(f"is {len(text)} characters long; shorten it to {_LIMITS[name]}")
    if name in SINS:
        _check_words(text)
    return text


def _check_words(secret: str) -> None:
    for word in secret.split():
        if sum(map(str.isalnum, word)) > WORD_LIMIT:
            raise UserError(f"{_quote(word)} is over {WORD_LIMIT} letters; use a shorter word")


def _quote(value: object) -> str:
    """Enough to find it by, and safe to print."""
    text = "".join(character if character.isprintable() else "?" for character in str(value))
    return f'"{text}"' if len(text) <= 30 else f'"{text[:27]}..."'
