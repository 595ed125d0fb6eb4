from engines.sloshed.options import Options
from kiosk.cabinet import model
from kiosk.evening.terms import Terms
from kiosk.games.sloshed.decks import load_decks
from kiosk.games.sloshed.game import GAME
from tests.kiosk.audit import faults
from tests.kiosk.games.sloshed.booths import butt_in, telling
from tests.kiosk.tables import Bar


def test_no_secret_comes_up_twice_in_an_evening_even_one_that_was_swapped_away():
    bar, seen = Bar().start("sloshed", 8), []
    while len(seen) + 9 <= len(load_decks([])[0].secrets):
        if seen:
            bar.machine.flow.start("sloshed", range(1, 9))
            bar.step()
        seen += [bar.read_on().match.view(seat).secret for seat in range(1, 9)]
        seen.append(butt_in(bar, 1, "New secret").match.view(1).secret)
    notes = bar.table.evening.notes["sloshed"]
    assert len(set(seen)) == len(seen) == len(notes)
    assert list(notes) == sorted(notes)


def test_a_faulty_deck_is_logged_and_announced_by_entry_and_the_rest_plays(tmp_path, caplog):
    path = tmp_path / "pub.toml"
    path.write_text('names = ["Zed", "Darts Dan the Man", 7]\nprompts = ["Eh?"]')
    bar = Bar(cabinet={"games": {"sloshed": {"decks": [str(path)]}}}).start("sloshed", 2)
    bar.machine.flow.start("sloshed", (1, 2))
    bar.wait(1)
    assert 'pub.toml: "names", entry 2' in bar.text()
    assert "(and 1 more)" in bar.text()
    assert list(faults(bar)) == []
    assert "entry 3" in caplog.text
    assert len(GAME.check(bar.table.settings.game("sloshed"))) == 2
    assert bar.match.view(1).secret


def test_the_built_in_deck_passes_the_check():
    assert GAME.check(model.Game()) == []


def test_the_settings_show_the_likely_length():
    rounds = next(iter(GAME.settings(Options(), 4, Terms()))).values
    assert (rounds["Usual: about 32 min"], rounds["2: about 16 min"]) == (None, 2)


def test_a_bot_sits_the_game_out():
    bar = telling()
    bar.table.sit(4, "easy")
    assert bar.match.players == (1, 2, 3)
    assert not GAME.takes_bots(Options())


def test_the_table_waits_out_a_long_story():
    bar = telling()
    bar.wait(19 * 60)
    assert "The end" in bar.labels(1)
    bar.wait(70)
    assert "Still there?" in bar.text()


def test_guests_finish_their_games_and_try_every_kind_of_action():
    untried = {"insult", "claim", "correction", "guess", "contest", "proposal", "vote"}
    for seed in range(8):
        bar = Bar(seed=seed).start("sloshed", 4, rounds=2)
        match = bar.match
        for _ in bar.guests_play(seed, most=1500):
            untried.discard(match.view().action and match.view().action.kind)
        assert bar.scene == "results"
        if not untried:
            break
    assert not untried
