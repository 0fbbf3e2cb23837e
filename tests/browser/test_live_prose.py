"""The figures in a chapter's sentences follow a changed rule."""

import json

import pytest
from playwright.sync_api import expect

from support import chapters

WITHOUT_PYTHON = """async ([module, passages]) => {
  const { Prose } = await import(module);
  const prose = new Prose(passages);
  const before = document.querySelector("article").innerText;
  const found = passages.map((_, number) => prose.box(number).printed);
  await prose.show(passages.map(({ text }) => ({ hers: text })));
  const typeset = document.querySelectorAll(".tie-hers mjx-container:not(:has(mjx-merror))").length;
  await prose.show([]);
  const digits = (text) => text.replace(/\\D/g, "");
  const shown = (node) => digits((node.querySelector("mjx-assistive-mml") ?? node).textContent);
  const wrong = passages.filter(({ text, ties }, number) =>
    !ties.every(([from, to]) => shown(found[number]).includes(digits(text.slice(from, to)))));
  return [wrong, typeset, before === document.querySelector("article").innerText];
}"""


@pytest.mark.slow
@pytest.mark.parametrize("name", [path.stem for path in chapters.CHAPTERS])
def test_the_page_can_find_every_tied_figure(reader, site, name):
    passages = json.loads((site / "cells" / f"{name}.json").read_bytes())["passages"]
    page, module = reader.visit(name), f"{reader.address}_static/run/prose.js"
    formulas = sum(bool(passage["formula"]) for passage in passages)
    assert page.evaluate(WITHOUT_PYTHON, [module, passages]) == [[], formulas, True]
    assert passages or name == "05-elimination"  # which is all algebra


@pytest.mark.slow
def test_her_values_stand_beside_the_printed_ones_until_they_are_stale_or_undone(reader, python):
    page = reader.visit("01-wheel")
    reader.open_editors()
    article = page.locator("article")
    printed = page.locator("article section > p").all_text_contents()
    reader.type("SECTORS = ", "SECTORS = 10\nSTEP = 10")
    expect(page.locator(".run-changed")).to_contain_text("Run all")
    assert reader.run_all() == "Done."
    figure = article.locator(".retold .tie", has_text="and in print, 55").first
    expect(figure).to_have_text("with your rules, 60 and in print, 55", use_inner_text=True)
    assert article.locator(".tie-own").count()
    assert article.locator(".exercise .tie, mjx-merror").count() == 0
    expect(article.locator(".tag_playable")).to_contain_text("This keeps the printed rules")
    reader.type("SECTORS = ", "SECTORS = 11\nSTEP = 10")
    expect(figure).to_contain_text("out of date, with your rules, 60", use_inner_text=True)
    page.on("dialog", lambda dialog: dialog.accept())
    reader.press("Restore the printed cell")
    expect(article.locator(".retold, .run-printed")).to_have_count(0)
    assert page.locator("article section > p").all_text_contents() == printed
