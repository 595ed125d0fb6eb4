from engines.dice.claims import FACES, NO_CLAIM, claim_at, rank_of, ranks_above


def test_two_fours_lose_to_three_ones_which_lose_to_three_twos():
    assert rank_of(2, 4) < rank_of(3, 1) < rank_of(3, 2)


def test_twenty_five_dice_make_one_list_of_a_hundred_claims():
    ranks = ranks_above(NO_CLAIM, 25)
    claims = [(quantity, face) for quantity in range(1, 26) for face in FACES]
    assert len(claims) == 100
    assert [claim_at(rank) for rank in ranks] == claims
    assert [rank_of(*claim) for claim in claims] == list(ranks)
