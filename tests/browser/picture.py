"""Remakes the README's picture of a television and two phones, from the real kiosk and Chromium.

scripts/venv test,browser && .venv/bin/python -m tests.browser.picture
"""

import io
import os
import shutil
import tempfile
from itertools import cycle, islice
from pathlib import Path

import pygame
from playwright.sync_api import sync_playwright

from tests.browser.kiosk import Kiosk
from tests.browser.phone import Phone, launch

_FILE = Path(__file__).parents[2] / "docs/pictures/phones.jpg"
_NAMES = ("Ann", "Ben", "Cleo", "Dev")
_CLAIMS = 3
_GAP, _BEZEL = 24, 10


def play_up_to_a_claim(phones):
    """Everyone matches the stake, and claims the least that they may. Returns who is next."""
    claims = 0
    for phone in islice(cycle(phones), 2000):
        look = phone.look()
        by_kind = {action.partition(":")[0]: action for action in look["ids"]}
        if "claim" in by_kind and claims == _CLAIMS:
            return phone
        action = by_kind.get("claim") or by_kind.get("match") or by_kind.get("ok")
        if action and look["yourMove"]:
            phone.tap(action)
            claims += "claim" in by_kind
        phone.page.wait_for_timeout(200)
    raise AssertionError("nobody came to make a claim")


def side_by_side(screens):
    height = max(screen.get_height() for screen in screens) + 2 * _GAP
    width = sum(screen.get_width() + 2 * _GAP for screen in screens)
    picture, left = pygame.Surface((width, height)), _GAP
    picture.fill("#2b2838")
    for screen in screens:
        place = screen.get_rect(midleft=(left, height // 2))
        pygame.draw.rect(picture, "black", place.inflate(2 * _BEZEL, 2 * _BEZEL), border_radius=18)
        picture.blit(screen, place)
        left = place.right + 2 * _GAP
    return picture


def main():
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch(playwright, shutil.which("chromium"))
        kiosk = Kiosk(Path(folder), "--seed", "1", cabinet="")
        try:
            phones = [Phone(browser, kiosk.printed_address).join(name) for name in _NAMES]
            phones[0].tap("game:dice").button("game:hilo").wait_for()
            phones[0].tap("start")
            claimer = play_up_to_a_claim(phones)
            looker = phones[phones.index(claimer) - 2]
            looker.page.get_by_role("button", name="Your dice").press("Enter")
            looker.page.wait_for_timeout(3000)  # The big screen's animations come to rest.
            pages = [io.BytesIO(phone.page.screenshot()) for phone in (claimer, looker)]
            screens = [kiosk.screenshot(), *map(pygame.image.load, pages)]
        finally:
            kiosk.kill()
    pygame.image.save(side_by_side(screens), _FILE)


if __name__ == "__main__":
    main()
