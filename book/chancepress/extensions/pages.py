"""Finish each page: its description, its link preview, and its reading with no JavaScript.

Other extensions may change a page's parsed body, in the event `book-page`.
"""

import textwrap
from html import escape
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from docutils import nodes
from sphinx.application import Sphinx

from chancepress.plain_text import mathml, parsed, words
from chancepress.source import Book, top

PICTURE = "_static/stills/boxes.png"
# The theme's scripts throw where storage is refused, as it may be in a course's frame.
STORAGE = """<script>for (const name of ["localStorage", "sessionStorage"]) {
try { window[name].length; } catch (refused) {
Object.defineProperty(window, name, { value: { refused, getItem: () => null, setItem() {} } }); }
}</script>"""


def finish(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    sheet = f'<link rel="stylesheet" href="{top(page)}_static/no-script.css">'
    context["metatags"] = context.get("metatags", "") + f"<noscript>{sheet}</noscript>{STORAGE}"
    if not isinstance(tree, nodes.document):
        return
    body = parsed(context["body"])
    app.emit("book-page", page, body)
    context["metatags"] += _described(app, page, body)
    for formula in body.select(".math"):
        formula.insert_after(parsed(f"<noscript>{mathml(formula)}</noscript>"))
    for game in body.select(".cg-play"):
        still = f"{top(page)}_static/stills/{game.name.removeprefix('chance-')}.png"
        picture = f'<img class="still" src="{still}" alt="A still picture of the game">'
        game.insert_before(parsed(f"<noscript>{picture}</noscript>"))
    context["body"] = str(body)


def _described(app: Sphinx, page: str, body: BeautifulSoup) -> str:
    opening = " ".join(map(words, body.select("section > p")[:3]))
    summary = textwrap.shorten(opening, 200, placeholder="…")
    site = Book(Path(app.srcdir)).site_url()
    properties = {
        "og:title": words(body.select("h1")[0]),
        "og:description": summary,
        "og:type": "article",
        "og:site_name": app.config.project,
        "og:image": (site or top(page)) + PICTURE,
        **({"og:url": f"{site}{page}.html"} if site else {}),
    }
    names = {"description": summary, "twitter:card": "summary_large_image"}
    return "".join(
        f'<meta {kind}="{key}" content="{escape(value)}">\n'
        for kind, entries in (("name", names), ("property", properties))
        for key, value in entries.items()
    )


def setup(app: Sphinx) -> None:
    app.add_event("book-page")
    app.connect("html-page-context", finish)
