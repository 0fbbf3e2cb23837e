"""Each diagram's arithmetic against the library's."""

import itertools
import random
import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect
from pytest import approx

from chancegames import lockedbox, playables, search
from chancegames.lockedbox import replies, variants
from support import chapters
from support.playing import load, load_rules, output, script_chance, seed_chance

GAME = lockedbox.solve()


def status(page):
    return expect(page.get_by_role("status"))


class Tree:
    """A state is its depth and its subtree. The leaves that are read are noted."""

    bounds = (0, 100)

    def __init__(self):
        self.seen = []

    def turn(self, state):
        return ["max", "chance", "min", "end"][state[0]]

    def moves(self, state):
        return [(state[0] + 1, part) for part in state[1]]

    def outcomes(self, state):
        return [(Fraction(1, 2), child) for child in self.moves(state)]

    def payoff(self, state):
        self.seen.append(state[1])
        return state[1]


def test_turning_the_live_leaves_from_left_to_right_is_star1(table):
    load_rules(table, "pruning")
    leaves = playables.pruning().data
    turned = """(leaves) => leaves.reduce((seen, _, leaf) =>
        survey(leaves, seen).withered[leaf >> 2] ? seen : [...seen, leaf], [])"""
    counts = []
    for order in itertools.permutations([0, 4, 8]):
        for arrange in list, sorted:
            moves = [[arrange(leaves[k : k + 2]) for k in (at, at + 2)] for at in order]
            search.star1(tree := Tree(), (0, moves))
            flat = [leaf for move in moves for pair in move for leaf in pair]
            assert [flat[k] for k in table.evaluate(turned, flat)] == tree.seen
            counts.append(len(tree.seen))
    assert table.evaluate("(leaves) => fewest(leaves)", leaves) == min(counts) == 6


def test_the_librarys_chances_make_both_sides_indifferent(table):
    load_rules(table, "indifference")
    for n in 1, 2, 3:
        known = [playables.indifference().data["v"], n, float(GAME.p(n)), float(GAME.q(n))]
        found = table.evaluate("([v, n, p, q]) => [...rows(v, n, p), ...columns(v, n, q)]", known)
        assert found == approx([float(GAME.v(n))] * 4, abs=1e-9)


def test_a_balance_looks_level_just_when_the_verdict_says_so(table):
    load(table, output("indifference"))
    found = table.locator("#p").evaluate(
        """(slider) => Array.from({ length: 101 }, (_, k) => {
            slider.value = k / 100;
            slider.dispatchEvent(new Event("input"));
            const part = (selector) => slider.getRootNode().querySelector(selector);
            const tilt = parseFloat(part(".beam").style.transform.slice("rotate(".length));
            return [Math.abs(tilt) < 0.04, part("#status").textContent.includes("She does not")];
        })"""
    )
    assert all(looks == says for looks, says in found)
    assert [k for k, (looks, _) in enumerate(found) if looks] == list(range(57, 64))


@pytest.mark.parametrize(
    ("habit", "length", "verdict"),
    [
        ("optimal", GAME.t(0), "Shorter"),
        ("emptier", 1 + GAME.v(0), "Shorter"),
        ("fuller", 3 / (1 + GAME.q(1)), "Longer"),  # t = 1 + (1 + (1 - q) t) / 2
    ],
)
def test_the_mean_length_settles_on_the_librarys(table, habit, length, verdict):
    load(table, output("paths"))
    seed_chance(table)
    table.locator("#habit").select_option(habit)
    table.locator("#many").evaluate("b => { for (let i = 0; i < 40; i++) b.click(); }")
    said = table.get_by_role("status").inner_text()
    assert said.startswith(verdict)
    assert float(said.split("20,000 games is ")[1][:4]) == approx(float(length), abs=0.035)


def test_a_mean_above_three_is_drawn_where_it_is(table):
    load(table, output("paths"))
    script_chance(table, *[0] * 8, 0, 0.999)  # four failures at the emptier box, and then it opens
    table.locator("#one").click()
    status(table).to_contain_text("is 5.00.")
    tick = table.locator("#gauge text", has_text=re.compile("^5$"))
    assert table.locator("#gauge circle").get_attribute("cx") == tick.get_attribute("x")


def test_the_flow_fills_the_librarys_distributions(table):
    load_rules(table, "flow")
    last = table.evaluate("(data) => flow(data, 19).at(-1)", playables.flow().data)
    assert last["lengths"][1:] == approx(list(GAME.lengths(19).astype(float)), abs=1e-14)
    assert last["winnings"][:4] == approx(list(GAME.winnings(3).astype(float)), abs=1e-12)


@pytest.mark.parametrize("side", ["house", "player"])
def test_a_card_holds_just_when_the_chapters_checker_says_so(table, side):
    holds, rng = chapters.run("09-proof")[f"{side}_holds"], random.Random(0)
    printed = {
        "house": ["5/8 5/4 25/12 37/12", "1/2 3/5 2/3 0"],
        "player": ["8/13 16/13 2 3", "1/2 5/21 0 0"],
    }[side]
    printed = [[*map(Fraction, column.split())] for column in printed]
    cards = [
        [[x + Fraction(rng.choice([0] * 4 + [-1, 1]), 200) * bool(x) for x in c] for c in printed]
        for _ in range(300)
    ]
    load_rules(table, "prices")
    found = table.evaluate(
        """([side, cards]) => cards.map((card) => conditions(
            side, ...card.map((column) => column.map((pair) => pair.map(BigInt)))
        ))""",
        [side, [[[list(x.as_integer_ratio()) for x in c] for c in card] for card in cards]],
    )
    assert found == [holds(*card) for card in cards]
    assert 10 < sum(found) < 290


@pytest.mark.parametrize(
    ("side", "claim", "chances"), [("house", "5/8", ["3/5", "2/3"]), ("player", "8/13", ["5/21"])]
)
def test_the_chapters_own_cards_can_be_typed(table, side, claim, chances):
    load(table, output("prices"))
    table.locator(f"[value={side}]").check()
    table.locator("#claim").fill(claim)
    for typed in "<b>", "1.5":
        table.get_by_label("Chance, as a number").fill(typed)
        table.locator("#write").click()
        status(table).to_contain_text("That is not a chance.")
    for chance in chances:
        table.get_by_label("Chance, as a number").fill(chance)
        table.locator("#write").click()
    status(table).to_contain_text(re.compile(f"You have proved .* {claim}"))


def test_the_house_of_chapter_9_can_be_typed_and_concedes_five_eighths(table):
    load(table, output("exploit"))
    for gap, chance in enumerate(["3/5", "2/3", "0"], 1):
        table.get_by_label(f"Gap {gap}, as a number").fill(chance)
    status(table).to_contain_text("wins 62.50 cents")


def test_the_best_reply_is_the_librarys(table):
    rng, choices = random.Random(0), [0, 1, 0.99, *(k / 20 for k in range(1, 20))]
    tail = [float(GAME.p(n)) for n in range(4, 12)]
    houses = [[0.5, *(rng.choice(choices) for _ in range(3)), *tail] for _ in range(300)]
    load_rules(table, "exploit")
    found = table.evaluate("(all) => all.map((p) => bestReply(p.slice(0, 6)).value)", houses)
    assert found == approx([replies.against_house([*house, 0.5]).value for house in houses])
    load(table, output("exploit"))
    for gap, chance in (1, "1"), (2, "0"):
        table.get_by_role("slider", name=f"Gap {gap}").fill(chance)
    status(table).to_contain_text("unbounded")
    expect(table.locator("#stage")).to_contain_text("And so she goes on")


def test_the_three_rules_give_the_reference_values(table):
    load_rules(table, "rules")
    games = "[...[0.5, 0.9].map(twoBoxes), ...[2, 3, 10].map(manyBoxes)]"
    assert table.evaluate(f"{games}.map((game) => game.value)") == approx(
        [0.0911340251, 0.4890902991, 0.6245357206, 0.4058249174, 0.1053622111], abs=1e-9
    )


def test_the_changed_games_are_played_as_the_general_solver_plays_them(table):
    def original(boxes, tried, locked):
        grown = tuple(x + (i != locked) for i, x in enumerate(boxes))
        return grown if tried == locked else boxes[tried]

    load_rules(table, "rules")
    for game, discount, boxes in [
        *(("twoBoxes(0.9)", 0.9, at) for at in [(0, 1), (2, 0), (4, 3), (9, 10)]),
        *(("manyBoxes(3)", 1, at) for at in [(0, 0, 0), (0, 1, 1), (2, 0, 2)]),
    ]:
        found = variants.solve(original, boxes, discount=discount, rounds=30 // len(boxes) + 4)
        player, house = table.evaluate(f"(boxes) => {game}.mixtures(boxes)", boxes)
        assert [*player, *house] == approx([*found.player, *found.house], abs=1e-4)
