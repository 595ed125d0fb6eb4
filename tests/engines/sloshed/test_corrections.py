from tests.engines.sloshed.positions import telling


def test_a_listener_bids_from_one_to_all_their_pennies():
    table = telling(10, 4, 0)
    assert table.offer(2, "correct").amounts == range(1, 5)
    assert [table.why_not(seat, "correct", amount=1) for seat in (1, 3)] == ["telling", "broke"]


def test_a_forfeited_listener_may_still_correct():
    assert telling().given(2, forfeited=True).why_not(2, "correct", amount=1) is None


def test_the_teller_who_accepts_takes_the_bid():
    table = telling().do(2, "correct", amount=3).do(1, "accept")
    settled = {"bidder": 2, "teller": 1, "bid": 3, "accepted": True, "paid": 3}
    assert table.fact("correction_settled") == settled
    assert (table.pennies, table.view.corrections) == ([13, 7, 10], 1)


def test_shooting_down_costs_more_than_the_bid_which_the_bidder_keeps():
    table = telling().do(2, "correct", amount=3)
    assert table.offer(1, "shoot_down").amounts == range(4, 11)
    table.do(1, "shoot_down", amount=5)
    settled = {"bidder": 2, "teller": 1, "bid": 3, "accepted": False, "paid": 5}
    assert (table.fact("correction_settled"), table.pennies) == (settled, [5, 15, 10])


def test_a_teller_who_cannot_pay_must_accept():
    table = telling(3, 10).do(2, "correct", amount=3)
    assert table.offer(1, "shoot_down").barred == ("cannot_pay", 0, 4)
    assert table.why_not(1, "accept") is None
