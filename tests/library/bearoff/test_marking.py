"""Marking a whole table at once, against marking each decision by itself."""

import random
from itertools import product

import pytest
from pytest import approx

from chancegames import bearoff, search


def decisions(table):
    sides = [tuple(row) for row in table.positions.tolist()][1:]
    for a, (roll, chance) in product(sides, bearoff.ROLLS.items()):
        if len(moves := bearoff.moves(a, roll)) > 1:
            for b in sides:
                won = {move: 1 - table.wins[table.index(b), table.index(move)] for move in moves}
                yield a, b, roll, float(chance), won


def test_the_mistakes_of_a_rule_are_those_found_one_by_one():
    table, expected, total = bearoff.two_sided(2), {}, 0
    for a, b, roll, chance, won in decisions(table):
        total += chance
        fewest = min(map(sum, won))
        loss = max(won.values()) - max(won[move] for move in won if sum(move) == fewest)
        if loss > 1e-12:
            expected[a, b, roll] = loss, chance
    found = bearoff.mistakes(table, sum)
    assert len(found) == len(expected) > 0
    for a, b, roll, loss, share in found.itertuples(index=False):
        assert (loss, share * total) == approx(expected[a, b, roll])


@pytest.mark.parametrize("depth", [1, 2])
def test_the_mean_loss_is_that_of_searching_each_decision(depth):
    table, race, rng = bearoff.two_sided(2), bearoff.Race(), random.Random(1)
    scores = [[rng.random() for _ in row] for row in table.wins]

    def evaluate(state):
        mine, theirs = table.index(state.player), table.index(state.opponent)
        return scores[mine][theirs] if state.players_turn else 1 - scores[theirs][mine]

    lost = total = 0
    for a, b, roll, chance, won in decisions(table):
        start = race.start(a, b, roll)
        values = [search.memoised(race, s, depth - 1, evaluate).value for s in race.moves(start)]
        pick = max(zip(values, won.values()), key=lambda pair: round(pair[0], 12))[1]
        lost, total = lost + chance * (max(won.values()) - pick), total + chance
    assert bearoff.mean_losses(table, scores, depth)[depth] == approx(lost / total)


def test_a_rule_may_rank_by_a_tuple():
    table = bearoff.two_sided(3)
    by_tuple = bearoff.mistakes(table, lambda at: (sum(at), at.count(0)))
    by_number = bearoff.mistakes(table, lambda at: 10 * sum(at) + at.count(0))
    assert len(by_tuple) and by_tuple.equals(by_number)
