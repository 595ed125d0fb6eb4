from tests.kiosk.owner.cabinets import build, power, quick_hash  # noqa: F401
