"""What a playable is told of a reader's game."""

from collections import namedtuple
from fractions import Fraction
from types import SimpleNamespace

import pytest

from chancegames import games, playables, stochastic
from chancegames.stochastic.play.opponent import Opponent

POT = games.PotLuck()


def choosing(payoffs, **settings):
    """One choice among `payoffs`, by name."""
    game = SimpleNamespace(
        turn=lambda state: "max" if state == "start" else "end",
        moves=lambda state: {name: name for name in payoffs},
        payoff=payoffs.get,
    )
    return stochastic.solve(game, "start", **settings)


@pytest.mark.parametrize("side", ["max", "min"])
@pytest.mark.parametrize("discount", [1, Fraction(9, 10)])
@pytest.mark.parametrize("game", [POT, games.Goofspiel(3), games.Secretary(6), games.Pig(4)])
def test_each_move_is_worth_what_follows_it_and_its_price_is_the_rest(game, discount, side):
    found = stochastic.solve(game, game.start, discount, exact=True)
    positions = Opponent(found.certificate, side).positions
    assert positions[0].value == (found.value if side == "max" else -found.value)
    for at in positions.values():
        assert at.moves or at.value == at.paid
        for move in at.moves:
            onward = sum(
                p * (paid + at.kept * positions[to].value) for p, to, paid, _ in move.draws
            )
            assert at.paid + onward + move.price == at.value
            assert not (move.price and move.advised)


@pytest.mark.parametrize(
    ("payoffs", "prices"),
    [
        ({"a": 0.1 + 0.2, "b": 0.3}, [0, 0]),
        ({"a": 3e-20, "b": 1e-20, "c": -1e20}, [0, 2e-20, 1e20]),
        ({"a": 10**9, "b": 10**9 - 1}, [0, 1]),
    ],
)
def test_a_mistake_of_any_size_is_priced_and_rounding_is_not_one(payoffs, prices):
    moves = Opponent(choosing(payoffs).certificate, "max").positions[0].moves
    assert [move.price for move in moves] == pytest.approx(prices, rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("state", "words"),
    [
        ("cell", "cell"),
        ((3, ("a", None)), "3, (a, None)"),
        (("max", ("min", 2)), "you, (your opponent, 2)"),
        (namedtuple("Hand", "cards up")(frozenset({10, 9}), 2), "cards: {9, 10}, up: 2"),
    ],
)
def test_a_state_without_words_is_spelt_out(state, words):
    game = SimpleNamespace(turn=lambda state: "end", payoff=lambda state: 1)
    data = playables.play(stochastic.solve(game, state)).data
    assert (data["positions"][0][0], data["title"], data["rules"]) == (words, "Your game", "")


def test_a_game_is_introduced_by_its_class():
    data = playables.play(stochastic.solve(POT, POT.start)).data
    assert (data["title"], data["rules"]) == ("Pot Luck", " ".join(POT.__doc__.split()))


def test_what_cannot_be_played_is_refused():
    with pytest.raises(ValueError, match="up to 50,000 states"):
        playables.play(stochastic.solve(games.Secretary(20_000), games.Secretary.start))
    with pytest.raises(TypeError, match=r"what stochastic\.solve returns"):
        playables.play(stochastic.best_reply(POT, POT.start, "min", lambda state: "gamble"))


def test_saving_replaces_an_earlier_game_and_nothing_else(tmp_path):
    path, game = tmp_path / "jeu é.html", playables.play(choosing({"é": 1}))
    playables.wheel().save(path)
    game.save(str(path))
    assert path.read_text(encoding="utf-8") == game.page
    path.write_text("<!doctype html>My essay", encoding="utf-8")
    with pytest.raises(FileExistsError):
        game.save(path)
    assert path.read_text(encoding="utf-8") == "<!doctype html>My essay"
