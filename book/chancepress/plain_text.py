"""A piece of a page as a line of ordinary text, with its formulas spelt out."""

import re
from xml.etree import ElementTree

from bs4 import BeautifulSoup, Tag
from bs4.element import Comment, PageElement
from latex2mathml.converter import convert

UNSPOKEN = {"script", "style", "svg", "noscript", "button", "textarea"}
APART = {"p", "td", "th", "tr", "li", "div", "summary", "figcaption", "pre"}
_SMALL = {
    "msub": str.maketrans("0123456789+−naeijkmx", "₀₁₂₃₄₅₆₇₈₉₊₋ₙₐₑᵢⱼₖₘₓ"),
    "msup": str.maketrans("0123456789+−nk", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏ"),
}


def mathml(formula: Tag) -> str:
    """The MathML of an element that holds TeX for MathJax."""
    tex = formula.get_text().strip()[2:-2]
    tex = re.sub(r"\\(?:begin|end)\{split\}", "", tex)
    tex = re.sub(r"\\begin\{(?:aligned|gathered)\}", r"\\begin{array}{rl}", tex)
    tex = re.sub(r"\\end\{(?:aligned|gathered)\}", r"\\end{array}", tex)
    tex = re.sub(r"\\big[lr]|(?<=\\\\)\[[\d.]+(?:ex|em|pt)\]", "", tex)
    return convert(tex, display="block" if formula.name == "div" else "inline")


def words(element: PageElement) -> str:
    return " ".join(_words(element).split())


def _words(element: PageElement) -> str:
    if not isinstance(element, Tag):
        return "" if isinstance(element, Comment) else str(element)
    classes = set(element.get_attribute_list("class"))
    if element.name in UNSPOKEN or classes & {"headerlink", "csv", "cg-play", "run-bar"}:
        return ""
    if "math" in classes:
        return _spelt(ElementTree.fromstring(mathml(element)))
    text = "".join(map(_words, element.children))
    return f" {text} " if element.name in APART else text


def _spelt(node: ElementTree.Element) -> str:
    name, parts = node.tag.rpartition("}")[2], [_spelt(child) for child in node]

    def bracketed(part: str) -> str:
        return part if re.fullmatch(r"[\w.]+", part) else f"({part})"

    def scripted(kind: str, base: str, script: str) -> str:
        script = script.replace(" ", "")
        if all(ord(character) in _SMALL[kind] for character in script):
            return base + script.translate(_SMALL[kind])
        return f"{base}[{script}]" if kind == "msub" else f"{base}^{bracketed(script)}"

    if name in _SMALL:
        return scripted(name, *parts[:2])
    if name in ("msubsup", "munderover"):
        return scripted("msup", scripted("msub", *parts[:2]), parts[2])
    if name == "mfrac":
        return "/".join(map(bracketed, parts))
    if name == "msqrt":
        return f"√{bracketed(''.join(parts))}"
    if (node.text or "") in ("=", "<", ">", "≤", "≥", "≈", "+", "−", "×"):
        return f" {node.text} "
    return (node.text or "") + "".join(parts) + (" " if name in ("mtd", "mspace") else "")


def parsed(markup: str) -> BeautifulSoup:
    return BeautifulSoup(markup, "html.parser")
