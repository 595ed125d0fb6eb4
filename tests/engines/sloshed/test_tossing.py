import pytest

from tests.engines.sloshed.positions import telling


def contest(*pennies, against=2, **options):
    """Seat 1 challenges."""
    table = telling(*pennies, **options).do(1, "name", target=against)
    return table.do(1, "dispute", target=against)


def toss(table, tosses):
    """Play tosses such as "1+ 2-": seat 1 hits, then seat 2 misses."""
    for seat, result in tosses.split():
        assert table.view.waiting == (int(seat),)
        table.do(int(seat), "toss", "hit" if result == "+" else "miss")
    return table


@pytest.mark.parametrize(
    ("pennies", "tosses", "winner"),
    [
        pytest.param((10, 10), "1+ 2-", 1, id="stops once certain"),
        pytest.param((10, 10), "1- 2+", 2, id="the other carries on alone"),
        pytest.param((10, 10), "1+ 2+ 1+ 2+ 1- 2+", 2, id="turn about"),
        pytest.param((1, 10), "1+ 2+ 2+", 2, id="no more tosses than pennies"),
        pytest.param((10, 1), "1+ 2+ 1+", 1, id="out of reach"),
        pytest.param((0, 10), "2+", 2, id="the broke do not toss"),
        pytest.param((10, 10), "1- 2- 1+ 2-", 1, id="a tie is tossed again"),
        pytest.param((1, 1), "1+ 2+ 1- 2+", 2, id="hits do not outlast a tie"),
    ],
)
def test_more_hits_wins_and_the_pennies_go_back(pennies, tosses, winner):
    table = toss(contest(*pennies, toss="real"), tosses)
    assert table.fact("contest_settled")["winner"] == winner
    assert table.pennies == list(pennies)


def test_dice_decide_after_three_ties():
    table = toss(contest(toss="real"), "1- 2- 1- 2- 1- 2-")
    assert table.fact("contest_tied") == {"ties": 3}
    assert table.fact("contest_settled")["winner"] == table.fact("rolled_off")["winner"]


@pytest.mark.parametrize(("pennies", "mode"), [((0, 0), "screen"), ((10, 10), "dice")])
def test_dice_decide_at_once_if_both_are_broke_or_the_option_says_so(pennies, mode):
    table = contest(*pennies, toss=mode)
    assert table.fact("contest_settled")["winner"] == table.fact("rolled_off")["winner"]
    assert table.view.action is None


def test_either_may_concede_but_nobody_else():
    assert [contest().why_not(seat, "concede") for seat in (1, 2, 3)] == [None, None, "not_now"]


def test_each_way_of_tossing_takes_only_its_own_move():
    assert contest().why_not(1, "toss", "hit") == "not_now"
    assert contest(toss="real").why_not(1, "throw", "long") == "not_now"


@pytest.mark.parametrize(("side", "sign"), [("short", -1), ("long", 1)])
@pytest.mark.parametrize(("beyond", "hit"), [(0, True), (1, False)])
def test_a_throw_on_screen_hits_up_to_the_windows_edge(side, sign, beyond, hit):
    table = contest()
    error = table.view.window_ms + beyond
    thrown = table.do(1, "throw", side, amount=error).fact("penny_thrown")
    assert (thrown["hit"], thrown["error_ms"]) == (hit, sign * error)


def test_the_window_is_the_same_for_both_and_narrows_with_each_hit():
    table, windows = contest(), []
    for seat in (1, 2) * 4:
        windows.append(table.view.window_ms)
        table.do(seat, "throw", "long")
    assert windows[::2] == windows[1::2] == sorted(set(windows), reverse=True)


def test_the_window_narrows_with_distance_the_short_way_round():
    window = {seat: contest(*[10] * 6, against=seat).view.window_ms for seat in range(2, 7)}
    assert window[2] == window[6] > window[3] == window[5] > window[4]


def test_a_real_toss_can_be_taken_back_but_a_throw_cannot():
    assert contest(toss="real").do(1, "toss", "miss").step.undoable
    assert not contest().do(1, "throw", "long", amount=900).step.undoable


def test_the_window_starts_at_110_ms_and_loses_15_a_place_but_never_falls_below_20():
    assert [contest(*[10] * 8, against=seat).view.window_ms for seat in (2, 3, 5)] == [110, 95, 65]
    table = contest()
    for seat in (1, 2) * 9:
        table.do(seat, "throw", "long")
    assert table.view.window_ms == 20


def test_a_hit_narrows_only_its_own_throwers_window():
    assert contest().do(1, "throw", "long").view.window_ms == 110


def test_distance_is_counted_from_the_challengers_seat():
    table = telling(*[10] * 6, opener=2).do(2, "name", target=3).do(2, "dispute", target=3)
    assert table.view.action.apart == 1


def test_a_throw_is_out_by_a_second_at_most():
    assert contest().offer(1, "throw", "long").amounts == range(1001)
