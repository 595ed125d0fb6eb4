from collections import Counter

import pytest

from engines.chance import Chance


def rolls(chance, count):
    return [chance.roll(100) for _ in range(count)]


def test_a_seed_gives_the_same_draws_on_every_python():
    assert rolls(Chance(1), 5) == [33, 57, 77, 66, 85]


def test_a_stream_resumes_from_its_counter():
    assert rolls(Chance(7, draws=3), 2) == rolls(Chance(7), 5)[3:]


def test_a_die_shows_every_face_about_as_often():
    chance = Chance(2)
    faces = Counter(chance.roll(6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_a_weighted_pick_follows_its_weights():
    chance = Chance(3)
    picks = Counter(chance.weighted("abc", [3, 0, 1]) for _ in range(2000))
    assert picks["b"] == 0
    assert 1400 < picks["a"] < 1600


def test_a_shuffle_reaches_every_order_and_loses_nothing():
    orders = {"".join(Chance(seed).shuffled("abc")) for seed in range(60)}
    assert orders == {"abc", "acb", "bac", "bca", "cab", "cba"}


def test_a_new_seed_is_as_wide_as_a_float_keeps_exact():
    seeds = [Chance(seed).new_seed() for seed in range(20)]
    assert 2**52 < max(seeds) < 2**53


def test_a_weighted_pick_needs_a_weight_for_each():
    with pytest.raises(ValueError, match="shorter"):
        Chance(0).weighted("ab", [0])


def test_with_no_weight_anywhere_the_last_is_picked():
    assert Chance(0).weighted("abcd", [0] * 4) == "d"
