"""One game's markup, styles, scripts and data, joined into a self-contained cell output."""

import html
import json
import re
from collections import deque
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Any

# Each path and its page. A chapter that runs in the browser offers them as downloads.
LATELY_SAVED: deque[tuple[Path, str]] = deque(maxlen=30)


def _assets(*names: str) -> str:
    """The named files end to end, less their indentation, blank lines and block comments."""
    folder = files("chancegames.playables") / "assets"
    text = "".join((folder / name).read_text(encoding="utf-8") for name in names)
    text = re.sub(r"(?ms)^ */\*.*?\*/$", "", text)
    return "\n".join(line.strip() for line in text.splitlines() if line)


def is_saved(path: Path) -> bool:
    return path.is_file() and path.read_bytes().startswith(_assets("page.html").encode())


@dataclass(frozen=True)
class Playable:
    """A game as HTML, with a pointer to the website for media that cannot run it."""

    name: str
    invitation: str = field(repr=False)
    data: Any = field(default=None, repr=False)
    borrows: tuple[str, ...] = field(default=(), repr=False)  # files besides its own
    title: str = field(default="Working Backwards", repr=False)

    def save(self, path: str | Path) -> None:
        """Write one HTML file that needs no Python and no connection.

        It replaces a playable that was saved there before, and no other file.
        Any folder in `path` is made.
        """
        if (path := Path(path).expanduser()).exists() and not is_saved(path):
            raise FileExistsError(f"{path} exists, and is no saved playable. Choose another name")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page := self.page, encoding="utf-8", newline="\n")
        LATELY_SAVED.append((path, page))

    @property
    def page(self) -> str:
        title = f"<title>{html.escape(self.title)}</title>"
        return f"{_assets('page.html')}\n{title}\n<main>{self._repr_html_()}</main>\n"

    def _repr_markdown_(self) -> str:
        return f"*On the book's website you can {self.invitation}.*"

    def _repr_html_(self) -> str:
        name, tag = self.name, f"chance-{self.name}"
        own = [f"{name}/{file}" for file in ("rules.js", "view.js", "view.css", "view.html")]
        scripts, styles, card = (
            _assets(
                *(f for f in ("common.js", "common.css", *self.borrows, *own) if f.endswith(kind))
            )
            for kind in (".js", ".css", ".html")
        )
        markup = f'<style>{styles}</style><div class="card">{card}</div>'
        markup = json.dumps(markup).replace("</", "<\\/")
        # The data goes with the element, since a page keeps the first definition of a tag.
        data = html.escape(json.dumps(self.data, separators=(",", ":")), quote=False)
        data = data.replace("'", "&#39;")
        # The paragraph is all that shows until the script runs, as in an untrusted notebook.
        return (
            f"<{tag} class=\"cg-play\" data-game='{data}'><p>Here you can {self.invitation}. "
            "To start the game in a notebook, run this cell; on the website, allow JavaScript."
            f"</p></{tag}>\n"
            f"<style>{_assets('theme.css')}</style>\n"
            f'<script>(() => {{\n"use strict";\n{scripts}\n'
            f'define("{tag}", {markup}, mount);\n}})();</script>'
        )
