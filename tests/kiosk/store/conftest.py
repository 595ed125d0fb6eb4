import pytest

from kiosk.store import open_store, writer


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """Opens stores, on the test's folder by default, and closes them afterwards."""
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.005)
    stores = []

    def open_one(folder=tmp_path, **options):
        stores.append(open_store(folder, **options))
        return stores[-1]

    yield open_one
    for store in stores:
        store.close()
