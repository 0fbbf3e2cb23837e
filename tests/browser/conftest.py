"""One real Chromium, shared by every browser test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from support import needs, running
from support.serving import serving

expect.set_options(timeout=30_000)  # milliseconds: enough for a slow machine with both cores busy


@pytest.fixture(scope="session")
def browser():
    chromium = needs.chromium()
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium)
        yield launched
        launched.close()


def blank_page(browser, **settings):
    """A blank, offline page with reduced motion, on which any error or request fails the test."""
    page = browser.new_page(offline=True, reduced_motion="reduce", **settings)
    page.set_default_timeout(60_000)
    faults = []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("request", lambda request: faults.append(request.url))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def table(browser):
    yield from blank_page(browser)


@pytest.fixture
def phone(browser):
    yield from blank_page(browser, viewport={"width": 360, "height": 640}, has_touch=True)


@pytest.fixture(scope="session")
def address(site):
    with serving(site) as url:
        yield url


@pytest.fixture
def reader(browser, address):
    """A new reader, who has not been to the site before."""
    with running.reading(browser, address) as someone:
        yield someone


@pytest.fixture(scope="session")
def python(site):
    running.need_python(site)
