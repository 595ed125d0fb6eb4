import threading

import pytest

from kiosk.base import worker
from kiosk.base.worker import Job


@pytest.fixture
def _busy():
    free = threading.Event()
    Job(free.wait)
    yield
    free.set()


def test_a_job_runs_on_another_thread():
    job = Job(threading.get_ident)
    worker.wait()
    assert job.done
    assert job.result() != threading.get_ident()


@pytest.mark.usefixtures("_busy")
def test_a_job_that_is_needed_before_its_turn_is_done_at_once_and_only_once():
    calls = []
    job = Job(lambda: calls.append(threading.get_ident()) or "made")
    assert not job.done
    assert (job.result(), job.result(), calls) == ("made", "made", [threading.get_ident()])


def test_an_error_reaches_whoever_asks_for_the_result():
    job = Job(lambda: 1 / 0)
    worker.wait()
    with pytest.raises(ZeroDivisionError):
        job.result()
