import re
import runpy
from pathlib import Path

from kiosk.cabinet import Cabinet
from kiosk.cabinet.seating import Seat
from tests.kiosk.cabinet.files import EXAMPLES, cabinet

ROOT = Path(__file__).parents[2]
SETTINGS = (ROOT / "docs/settings.md").read_text(encoding="utf-8")


def test_the_build_guide_is_up_to_date_with_every_example():
    files = runpy.run_path(str(ROOT / "scripts/wiring-docs"))["generate"]()
    stale = [path.name for path, text in files.items() if path.read_text("utf-8") != text]
    assert not stale, "run scripts/wiring-docs"
    assert all(f"wiring-docs: {name} " in files[ROOT / "docs/building.md"] for name in EXAMPLES)


def test_the_reference_names_every_setting():
    sections = ("screen", "sound", "drinks", "owner", "gpio", "board")
    names = [f"{section}.{name}" for section in sections for name, _ in getattr(Cabinet(), section)]
    assert [name for name in [*names, *Seat.model_fields] if f"`{name}`" not in SETTINGS] == []


def test_the_references_samples_make_a_cabinet():
    samples = re.findall(r"```toml\n(.*?)```", SETTINGS, re.DOTALL)
    assert len(cabinet("\n".join(samples)).seats) == 4
