"""How the house speaks of drinks."""

import re
from typing import NamedTuple

from engines.model import SIPS_IN_A_SHOT

_EITHER = re.compile(r"\[([^][|]*)\|([^][|]*)]")


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if abs(count) == 1 else plural or noun + 's'}"


class Terms(NamedTuple):
    dry: bool = False
    #: Whether the house serves shots, and orders a drink finished.
    shots: bool = True
    finish: bool = True
    sips_per_hour: int = 50

    @property
    def icon(self) -> str:
        return "strike" if self.dry else "sip"

    def sips(self, count: int) -> str:
        return counted(count, "strike" if self.dry else "sip")

    def say(self, text: str) -> str:
        """Our own wording, for this house. Never pass it what a person typed.

        `[drinks|takes]` gives the first word, or in dry mode the second. `<shot>` is "a shot", and
        `<finish>` "finishes their drink", or what the house has in their place.
        """
        if "<" in text:
            ten = self.sips(SIPS_IN_A_SHOT)
            shot = "a shot" if self.shots and not self.dry else ten
            whole = self.finish and not self.dry
            finish = "finishes their drink" if whole else f"[drinks|takes] {ten}"
            text = text.replace("<shot>", shot).replace("<finish>", finish)
        return _EITHER.sub(r"\2" if self.dry else r"\1", text) if "[" in text else text
