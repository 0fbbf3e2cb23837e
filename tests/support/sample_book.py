"""A book of the test's own pages, with solutions, in the real book's configuration and styles."""

import shutil

import nbformat
import yaml
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from chancepress.source import Book


def md(source, *tags):
    return new_markdown_cell(source, metadata={"tags": list(tags)})


def py(source, *tags, **metadata):
    return new_code_cell(source, metadata={"tags": list(tags), **metadata})


def sample_book(root, pages):
    """`pages` maps a name below book/ to Markdown, or to a notebook's cells. The index is first."""
    real = Book.installed().root
    shutil.copytree(real / "book/_static", root / "book/_static")
    config = yaml.safe_load((real / "_config.yml").read_bytes()) | {"solutions": True}
    (root / "_config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    for name, page in pages.items():
        path = root / "book" / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(page, str):
            path.with_suffix(".md").write_text(page, encoding="utf-8")
        else:
            notebook = new_notebook(cells=page, metadata={"kernelspec": kernel})
            nbformat.write(notebook, path.with_suffix(".ipynb"))
    index, *chapters = (f"book/{name}" for name in pages)
    part = {"caption": "Games", "chapters": [{"file": name} for name in chapters]}
    toc = {"format": "jb-book", "root": index, "parts": [part]}
    (root / "_toc.yml").write_text(yaml.safe_dump(toc), encoding="utf-8")
    return Book(root)
