import pytest

from tests.engines.dice.positions import Game


@pytest.mark.parametrize(
    ("stake", "rake", "split"),
    [
        (50, True, (25, 2, 73)),
        (15, True, (7, 1, 22)),
        (200, True, (100, 6, 294)),
        (1, True, (0, 1, 1)),
        (34, True, (17, 2, 49)),
        (50, False, (25, 0, 75)),
    ],
)
def test_the_pot_splits_between_game_pot_house_and_winner(stake, rake, split):
    game = Game("11", "22", min_bet=stake, rake=rake).declare(1, 1).call()
    fact, view = game.last("pot_split"), game.view()
    assert (fact.pot, fact.winner) == (2 * stake, 1)
    assert (fact.to_game_pot, fact.rake, fact.payout) == split
    assert (view.game_pot, view.house, view.players[1].chips + stake) == split
    assert (view.pot, view.players[2].chips) == (0, -stake)
