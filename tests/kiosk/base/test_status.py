import os

from kiosk.base import status
from kiosk.base.status import Publisher, Status


def test_a_change_is_published_within_a_second_and_an_unchanged_file_is_kept_fresh(tmp_path):
    seen = [Status(sound="HDMI 0")]
    publisher = Publisher(tmp_path, lambda: seen[-1])
    publisher.tick(0)
    seen.append(Status(outages=("Seat 1 is out",)))
    publisher.tick(1)
    assert status.read(tmp_path) == seen[-1]
    os.utime(tmp_path / status.FILE, (0, 0))
    publisher.tick(7)
    assert status.read(tmp_path) == seen[-1]
    publisher.close()
    assert list(tmp_path.iterdir()) == []


def test_a_folder_that_cannot_be_written_is_logged_once_and_tried_again(tmp_path, caplog):
    publisher = Publisher(tmp_path / "late", Status)
    publisher.tick(0)
    publisher.tick(1)
    assert caplog.text.count("will not see") == 1
    (tmp_path / "late").mkdir()
    publisher.tick(2)
    assert status.read(tmp_path / "late") == Status()


def test_another_versions_file_is_read_and_an_empty_one_is_no_table(tmp_path):
    (tmp_path / status.FILE).write_text('{"sound": "HDMI 0", "newer": 1}')
    assert status.read(tmp_path) == Status(sound="HDMI 0")
    (tmp_path / status.FILE).write_text("")
    assert status.read(tmp_path) is None
