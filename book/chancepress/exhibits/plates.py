"""An IPython extension for the build, which shows the book's figures as the site needs them."""

from typing import Any


def _as_html(figure: Any) -> str:
    from chancegames.figures import web

    return web.both(figure)


def load_ipython_extension(shell: Any) -> None:
    formatter = shell.display_formatter.formatters["text/html"]
    formatter.for_type_by_name("chancegames.style", "Figure", _as_html)
