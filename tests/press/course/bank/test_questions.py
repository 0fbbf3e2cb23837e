"""The bank, and the two files, read as their importers read them."""

import io
import re
import zipfile
from html import unescape
from xml.etree import ElementTree

from bs4 import BeautifulSoup

from chancepress.course.bank import questions, quiz_files

BANK = questions.everything()
VARIANTS = [variant for question in BANK for variant in question.variants]


def test_each_chapter_has_its_questions_with_one_right_answer_and_feedback_on_all():
    assert [question.chapter for question in BANK] == sorted([*range(1, 16)] * 5 + [13])
    assert len({variant.text for variant in VARIANTS}) == len(VARIANTS)
    for variant in VARIANTS:
        texts, feedback, right = zip(*variant.options)
        assert len(set(texts)) == len(texts) >= 3, variant.text
        assert sum(right) == 1 and all(feedback)


def test_the_longest_option_is_no_guide_and_a_variant_changes_the_answer():
    longest = [max(q.variants[0].options, key=lambda o: len(o.text)) for q in BANK]
    worded = [option.right for option, q in zip(longest, BANK) if len(q.variants) == 1]
    assert 0.1 < sum(worded) / len(worded) < 0.4
    for question in (q for q in BANK if len(q.variants) > 1):
        keys = {o.text for variant in question.variants for o in variant.options if o.right}
        assert len(keys) > 1, question.name


def test_nothing_outside_the_tex_looks_like_one_of_moodles_emoticons():
    for variant in VARIANTS:
        text = " ".join([variant.text, *(part for o in variant.options for part in o[:2])])
        assert not re.search(
            r"\([a-z]\)|[:;8B]-[()|/]|[:;][()]|\^-\)", questions.TEX.sub("", text)
        ), text


def test_moodle_gets_every_variant_at_the_paths_that_its_importer_reads():
    """The paths are those in Moodle's question/format/xml/format.php."""
    quiz = ElementTree.fromstring(quiz_files.moodle(BANK, "Odds & ends / 2"))
    assert quiz.tag == "quiz"
    categories = [text.text for text in quiz.findall("question[@type='category']/category/text")]
    assert len(set(categories)) == len(BANK)
    assert categories[0].startswith("top/Odds & ends // 2/Chapter 1/")
    for item, variant in zip(quiz.findall("question[@type='multichoice']"), VARIANTS, strict=True):
        assert item.findtext("name/text") and item.findtext("single") == "true"
        assert unescape(item.findtext("questiontext/text")) == f"<p>{variant.text}</p>"
        assert list(variant.options) == [
            (
                *(unescape(answer.findtext(path)) for path in ("text", "feedback/text")),
                {"100": True, "0": False}[answer.get("fraction")],
            )
            for answer in item.findall("answer")
        ]


def test_canvas_gets_every_variant_with_its_key_and_feedback():
    def words(element):
        text = BeautifulSoup(element.findtext(".//{*}mattext"), "html.parser")
        for formula in text.select("img.equation_image"):
            formula.replace_with(rf"\({formula['data-equation-content']}\)")
        return text.text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")

    package = zipfile.ZipFile(io.BytesIO(quiz_files.canvas(BANK, "Odds")))
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    file = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    quiz = ElementTree.fromstring(package.read(file))
    assert [n.text for n in quiz.findall(".//{*}selection_number")] == ["1"] * len(BANK)
    groups = [group.get("title") for group in quiz.findall(".//{*}section/{*}section")]
    assert groups == [f"Chapter {question.chapter}: {question.name}" for question in BANK]
    meta = ElementTree.fromstring(package.read(file.split("/")[0] + "/assessment_meta.xml"))
    assert {float(n.text) for n in meta.findall(".//{*}points_possible")} == {len(BANK)}
    for item, variant in zip(quiz.findall(".//{*}item"), VARIANTS, strict=True):
        assert words(item.find("{*}presentation")) == variant.text
        key = item.findtext(".//{*}respcondition[{*}setvar]//{*}varequal")
        feedback = {part.get("ident"): words(part) for part in item.findall("{*}itemfeedback")}
        assert list(variant.options) == [
            (words(label), feedback[label.get("ident") + "_fb"], label.get("ident") == key)
            for label in item.findall(".//{*}response_label")
        ]
