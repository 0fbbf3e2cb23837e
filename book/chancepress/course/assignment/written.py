"""`written.html`: every answer to each written question, under its rubric."""

import re
from contextlib import suppress
from html import escape, unescape
from typing import Any
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from chancepress.course.assignment import issuing
from chancepress.course.assignment.master import QUESTION, Master
from chancepress.course.assignment.submissions import Submission

NAME = "written.html"
PLACEHOLDER = re.compile(r"_?Type your answer here, replacing this text\._?|<!-- \w+ QUESTION -->")
# A picture in her text. Colab writes out its bytes, and Jupyter attaches them to the cell.
PASTED = re.compile(
    r"""(?:!\[[^]\n]*\]\(|<img [^>]*?src=["'])"""
    r"(?:data:(?P<kind>image/(?:png|jpeg|gif|webp));base64,(?P<data>[\w+/=\s]+)|attachment:[^)\"']*)"
    r"""(?:\)|["'][^>]*>)"""
)
MAX_PRINTED = 5_000  # characters of one output
Cell = dict[str, Any]

_PAGE = """\
<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>Written answers</title>
<style>
body {{ max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 Georgia, serif }}
h2 {{ position: sticky; top: 0; z-index: 1; margin-top: 3rem; background: white }}
article {{ margin-top: 1.5rem; border-top: 1px solid #999; overflow: auto; contain: paint }}
article :is(h1, h2, h3) {{ position: static; margin: 0.5rem 0; font-size: 1.1rem }}
small {{ color: #555; font-weight: normal }}
.rubric, pre {{ padding: 0.5rem 1rem; background: #f3f1ea; white-space: pre-wrap }}
pre.printed {{ background: none; border-left: 3px solid #ccc }}
math {{ font-family: "Latin Modern Math", "TeX Gyre Pagella Math", "Cambria Math", math }}
img {{ max-width: 100% }}
td, th {{ padding: 0 0.5rem }}
</style>
<h1>Written answers</h1>
<p>{contents}. Students are in the gradebook's order.</p>
{sections}
</html>
"""


def page(master: Master, work: list[tuple[str, list[Submission]]]) -> bytes:
    """`work` has each student's notebooks, with the one that counts first."""
    sections, models = [], answers(master, master.model.cells)
    found = {id(each): answers(master, each.cells) for _, notebooks in work for each in notebooks}
    for question in master.written:
        model = _shown(models[question])
        sections += [
            f'<section><h2 id="{question}">Question {question[1:]}</h2>',
            _shown([{"source": _wording(master, question)}]),
            f'<p class="rubric">{escape(master.rubric.get(question, ""))}</p>',
            f"<details><summary>The model answer</summary>{model}</details>",
        ]
        for name, notebooks in work:
            texts = {each.file: _shown(found[id(each)].get(question, [])) for each in notebooks}
            lost = [q[1:] for q in master.written if notebooks and q not in found[id(notebooks[0])]]
            file, text = next(iter(texts.items()), ("", ""))
            lack = "No answer was found under the question." if file else "No notebook was marked."
            sections.append(f"<article><h3>{escape(name)} <small>{escape(file)}</small></h3>")
            if lost:
                sections.append(
                    f'<p class="rubric">The prompt of question {" and ".join(lost)} is gone, so an '
                    "answer may be missing or out of place here. Read her notebook itself.</p>"
                )
            sections.append(text or f"<p><small>{lack}</small></p>")
            sections += [
                f"<details><summary>{escape(other)} differs</summary>{words}</details>"
                for other, words in texts.items()
                if words and words != text
            ]
            sections.append("</article>")
        sections.append("</section>")
    contents = ", ".join(f'<a href="#{q}">Question {q[1:]}</a>' for q in master.written)
    return _PAGE.format(contents=contents, sections="\n".join(sections)).encode("utf-8", "replace")


def _wording(master: Master, question: str) -> str:
    cell = next(c for c in master.blank.cells if f"**Question {question[1:]}**" in c.source)
    return PLACEHOLDER.sub("", cell.source).strip()


def _beginnings(master: Master, cells: list[Cell]) -> dict[int, str]:
    """The question that begins at a cell. One whose words are gone is known by its cell's ID."""
    found, numbers = {}, {}
    for k, cell in enumerate(cells):
        # Colab keeps the ID in the metadata.
        if issued := re.search(r"'cell-(\d{1,4})'", repr([cell.get("id"), cell.get("metadata")])):
            numbers[k] = int(issued[1])
        if cell["cell_type"] != "code" and (heading := QUESTION.search(cell["source"])):
            found[k] = f"q{heading[1]}"
    lost = [question for question in master.marks if question not in found.values()]
    if lost and (known := [k for k in found if k in numbers and found[k] in master.marks]):
        places = issuing.places(master)
        opening = numbers[known[0]] - places[found[known[0]]]
        for question in lost:
            found |= {k: question for k in numbers if numbers[k] == places[question] + opening}
    return found


def answers(master: Master, cells: list[Cell]) -> dict[str, list[Cell]]:
    """Her cells from each written question to the next, with what she has added to its own.

    A question that cannot be found is left out.
    """
    found: dict[str, list[Cell]] = {}
    question, beginnings = "", _beginnings(master, cells)
    for k, cell in enumerate(cells):
        question = beginnings.get(k, question)
        if question in master.written:
            source = (
                PLACEHOLDER.sub("", cell["source"]).replace(_wording(master, question), "").strip()
            )
            found.setdefault(question, []).extend([{**cell, "source": source}] if source else [])
    return found


def _shown(cells: list[Cell]) -> str:
    parts = []
    for cell in cells:
        if cell.get("cell_type") != "code":
            source = re.sub(r"\\\\?\((.+?)\\\\?\)", r"$\1$", PASTED.sub("", cell["source"]))
            source = re.sub(r"\\\\?\[(.+?)\\\\?\]", r"$$\1$$", source)
            parts.append(_MARKDOWN.render(source))
            pasted = (m for m in PASTED.finditer(cell["source"]) if m["kind"])
            parts += (_picture({m["kind"]: m["data"]}) for m in pasted)
        else:
            parts.append(f"<pre>{escape(cell['source'])}</pre>")
        with suppress(TypeError, AttributeError):  # a notebook may hold anything
            parts += map(_picture, cell.get("attachments", {}).values())
            for output in cell.get("outputs", []):
                data = output.get("data", {})
                text = "".join(
                    output.get("text") or output.get("evalue") or data.get("text/plain", "")
                )
                text = text[:MAX_PRINTED] + "… (the notebook has more)" * (len(text) > MAX_PRINTED)
                parts.append(_picture(data) or f'<pre class="printed">{escape(text)}</pre>')
    return "".join(parts)


def _picture(data: dict[str, Any]) -> str:
    kind = next(
        (kind for kind in ("image/png", "image/jpeg", "image/gif", "image/webp") if kind in data),
        "",
    )
    return (
        kind and f'<img alt="Her picture" src="data:{kind};base64,{escape("".join(data[kind]))}">'
    )


def _typeset(tex: str, options: dict[str, Any]) -> str:
    """MathML, which a browser sets with no script. The converter's own string is not escaped."""
    tex = re.sub(r"\{(aligned|align)\}", "{align*}", re.sub(r"(?<!\\)%", r"\\%", tex))
    try:
        formula = convert_to_element(tex, display="block" if options["display_mode"] else "inline")
    except Exception:
        return f"<code>{escape(tex)}</code>"
    for node in formula.iter():
        node.text = node.text and unescape(node.text)
        node.attrib = {k: v for k, v in node.attrib.items() if k not in ("href", "style")}
    return tostring(formula, encoding="unicode")


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable(["link", "image", "autolink", "reference"])
    .use(
        dollarmath_plugin,
        renderer=_typeset,
        double_inline=True,
        allow_digits=False,
        allow_labels=False,
    )
    .use(amsmath_plugin, renderer=lambda tex: _typeset(tex, {"display_mode": True}))
)
