"""The lesson plans are complete, fit their time, and refer to things that exist."""

import re

import pytest

from chancepress.course import sheets
from support.chapters import BOOK

PAGES = {path.stem: path.read_text(encoding="utf-8") for path in BOOK.glob("teaching/*.md")}
SESSIONS = {part.split(":")[0]: part for part in PAGES["classes"].split("\n## ")[1:]}


def test_every_timetable_fills_fifty_minutes():
    tables = re.findall(r"\| Minutes .*?\n\n", PAGES["classes"] + PAGES["guide"], re.DOTALL)
    totals = [sum(map(int, re.findall(r"^\| (\d+) \|", t, re.MULTILINE))) for t in tables]
    assert totals == [50] * 11  # eight classes, two labs and the short route


@pytest.mark.parametrize(("number", "sheet"), list(enumerate(sheets.NAMES, 1)))
def test_a_class_has_every_part_and_its_own_sheet(number, sheet):
    parts = ["**Poll.**", "**Game.**", "**Board.**", "**Misconception:", "**Exit question.**"]
    plan = SESSIONS[f"Class {number}"]
    assert [part for part in [*parts, "*Answer.*", f"<sheet-{sheet}>"] if part not in plan] == []


def exercises_named(text):
    lists = re.findall(r"[Ee]xercises?\s+(\d+\.\d+(?:(?:,|\sand)\s+\d+\.\d+)*)", text)
    return set(re.findall(r"\d+\.\d+", " ".join(lists)))


def test_every_exercise_set_exists_and_those_for_labs_use_the_computer():
    book = "".join(path.read_text(encoding="utf-8") for path in BOOK.glob("chapters/*.ipynb"))
    kinds = dict(re.findall(r"\*\*Exercise (\d+\.\d+)\*\* \((\w+)", book))
    assert exercises_named("".join(PAGES.values())) - set(kinds) == set()
    in_labs = exercises_named(SESSIONS["Lab 1"] + SESSIONS["Lab 2"])
    assert {kinds[number] for number in in_labs} == {"computer"}
