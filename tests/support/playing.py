"""Playables in a real browser page, with chance under the test's control."""

from importlib.resources import files
from pathlib import Path

from chancegames import games, playables, stochastic

# Clicks that take each playable to its fullest state.
CLICKS = {
    "boxes": ["#thousand", "#left"],
    "cube": ["#yes"],
    "locks": ["#box0", "#thousand", "#behind", "#answers button"],
    "guess": ["#submit"],
    "pig": ["#roll"] * 3,
    "play": ["#moves button"] * 2,
    "wheel": ["#spin", "#stick"],
    "bearoff": ["[value='4']", *["[aria-label^='Lift']", "[aria-label^='Move from']"] * 2],
    "pruning": [f"#leaves button:nth-child({leaf})" for leaf in (9, 10, 11, 12, 2)],
    "indifference": ["[value='2']", "#p", "#q"],
    "paths": ["#many", "#one"],
    "flow": ["#answers button"] * 3,
    "prices": ["#control [type=range]", "#write"],
    "exploit": ["#watch", "#sliders input"],
    "rules": ["[value=boxes]", "#guesses button", "#slider"],
}
ENDINGS = {
    "boxes": "box opens",
    "wheel": "wins? (with|the spin-off)|nobody wins",
    "pig": "You have lost|you have won",
    "bearoff": "The best move|Yours wins",
    "pruning": "is best",
    "play": "Game over",
    "cube": "Right|That costs",
    "locks": "box opens",
}
NAMES = playables.__all__

MONKEY = Path(__file__).with_name("monkey.js").read_text(encoding="utf-8")


def example(name):
    if name == "play":
        return playables.play(stochastic.solve(game := games.PotLuck(), game.start))
    return getattr(playables, name)()


def output(name):
    return example(name)._repr_html_()


def load(page, *outputs, theme="light"):
    """Show cell outputs on a bare page, with a phone's margins."""
    page.set_content(
        f'<!doctype html><html lang="en" data-theme="{theme}"><title>Playables</title>'
        f'<body style="margin:16px"><main>{"".join(outputs)}</main>'
    )


def load_rules(page, *names):
    """Load some games' arithmetic alone, so that its functions are global."""
    for name in "fractions.js", "tally.js", *(f"{name}/rules.js" for name in names):
        script = files("chancegames.playables") / "assets" / name
        page.add_script_tag(content=script.read_text(encoding="utf-8"))


def script_chance(page, *draws):
    """Make the page's next random numbers be `draws`; one more is an error."""
    page.evaluate(
        """draws => { Math.random = () => {
            if (!draws.length) throw new Error("an unexpected random draw");
            return draws.shift();
        }; }""",
        list(draws),
    )


def seed_chance(page, seed=20060310):
    """Replace the page's random numbers with a seeded Park-Miller generator."""
    page.evaluate("s => { Math.random = () => (s = (s * 48271) % 2147483647) / 2147483647; }", seed)


def tab_to(page, control):
    """Reach a control with the Tab key alone."""
    for _ in range(60):
        if control.evaluate("node => node.matches(':focus')"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the Tab key never reaches {control}")


def activate(page, control, device):
    if device == "mouse":
        control.click()
    else:
        tab_to(page, control)
        page.keyboard.press("Enter")
