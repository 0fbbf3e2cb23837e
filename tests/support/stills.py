"""Photograph each playable, for print and for readers without JavaScript: `make stills`."""

from playwright.sync_api import sync_playwright

from support import needs
from support.chapters import BOOK
from support.playing import CLICKS, NAMES, load, output, seed_chance

FOLDER = BOOK / "_static" / "stills"
# Played, these give away the answers.
SPOILERS = ("boxes", "bearoff", "play", "cube", "locks", "rules", "flow", "prices")

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium())
        for name in NAMES:
            size = {"width": 720, "height": 900}
            page = browser.new_page(viewport=size, device_scale_factor=1.5, reduced_motion="reduce")
            load(page, output(name))
            seed_chance(page)
            for selector in () if name in SPOILERS else CLICKS[name]:
                page.locator(selector).first.click()
            page.mouse.move(0, 0)
            page.locator(".card").screenshot(path=FOLDER / f"{name}.png")
