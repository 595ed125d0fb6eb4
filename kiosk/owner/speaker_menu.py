"""Builds the menu in which the owner chooses where the sound goes, and hears a test."""

from collections.abc import Iterator
from functools import partial

from kiosk.controls.prompt import Verb
from kiosk.draw.theme import AMBER
from kiosk.owner import settings_menus
from kiosk.owner.session import OwnerSession
from kiosk.sheets.menu import Row

_TEST_SOUND = "win"


def row(owner: OwnerSession, seat: int) -> Row:
    return Row(
        "speaker",
        "Speaker",
        detail="Choose where the sound goes, and hear a test.",
        icon="megaphone",
        opens=partial(settings_menus.menu, seat, "Speaker", partial(_rows, owner)),
    )


def _rows(owner: OwnerSession) -> Iterator[Row]:
    speaker = owner.table.speaker
    chosen, in_use = speaker.output, speaker.playing_on
    yield Row(
        "test",
        "Play a test",
        partial(speaker.play, _TEST_SOUND),
        f"The sound goes to {in_use}." if in_use else "There is nothing to play on.",
        icon="play",
        barred="" if speaker.volume else "The volume is off.",
        verb=Verb("play", "Play"),
        then="stay",
    )
    detail = "A USB speaker, or else the screen, or else the headphone socket."
    yield _choice(owner, None, detail, chosen is None)
    names = [output.name for output in speaker.outputs()]
    for name in names:
        will_not_open = speaker.is_chosen(name) and in_use != name
        detail = "It will not open just now." if will_not_open else "Choose it to hear a test."
        yield _choice(owner, name, detail, speaker.is_chosen(name))
    if chosen and not any(map(speaker.is_chosen, names)):
        detail = "It is not connected, and will be used when it returns."
        yield _choice(owner, chosen, detail, True)._replace(colour=AMBER, icon="warning")


def _choice(owner: OwnerSession, name: str | None, detail: str, chosen: bool) -> Row:
    def choose() -> None:
        if owner.change({"sound.output": name}):
            owner.table.speaker.play(_TEST_SOUND)

    row_id, note = f"output:{name}" if name else "automatic", "Chosen" if chosen else ""
    return Row(row_id, name or "Automatic", choose, detail, note, "speaker", then="stay")
