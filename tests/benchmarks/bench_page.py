"""Four chapters run in the page by Chromium, with an empty cache, on a line of 20 Mbit/s."""

import os
import shutil
import sys
import threading
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support import chapters, running
from support.serving import Handler, serving

CHAPTERS = "01", "03", "06", "13"
BYTES_A_SECOND = 20e6 / 8
# The first output that a cell draws, as distinct from those that came with the page.
WATCH = """() => new MutationObserver((changes) => {
  const drew = ({ target, addedNodes }) =>
    target.matches?.("[data-state] .cell_output") && addedNodes.length;
  if (document.querySelector(".run-toolbar:not([data-state=idle])") && changes.some(drew)) {
    window.firstResult ??= { at: Date.now() };
  }
}).observe(document.body, { childList: true, subtree: true })"""


class Line(Handler):
    """Every response shares one line, and `sent` has the time and size of each part."""

    busy, sent = threading.Lock(), []

    def copyfile(self, source, output):
        while part := source.read(100_000):
            with self.busy:
                time.sleep(len(part) / BYTES_A_SECOND)
                self.sent.append((time.time(), len(part)))
            output.write(part)


def measure(browser, address, name):
    """Seconds to the first result and to the last, and the megabytes by each."""
    with running.reading(browser, address) as reader:
        page = reader.visit(name)
        page.evaluate(WATCH)
        start = time.time()
        assert reader.run_all() == "Done."
        ends = page.evaluate("firstResult.at") / 1000, time.time()
    sizes = (sum(size for at, size in Line.sent if start < at < end) / 1e6 for end in ends)
    return *(end - start for end in ends), *sizes


def main():
    site = Path(
        os.environ.get("CHANCEGAMES_BUILT_SITE", chapters.ROOT / "_build" / "html")
    ).resolve()
    if not ((chromium := shutil.which("chromium")) and (site / "pyodide").is_dir()):
        print("The page is not timed: that needs chromium, and a build with CHANCEGAMES_PYODIDE.")
        return
    print("The aims are 16 MB and 40 MB.")
    for path in (path for path in chapters.CHAPTERS if path.stem[:2] in CHAPTERS):
        with serving(site, Line) as address, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            first, last, needed, in_all = measure(browser, address, path.stem)
        print(
            f"{path.stem:25} first {first:4.1f} s ({needed:4.1f} MB)"
            f"  last {last:4.1f} s ({in_all:4.1f} MB)",
            flush=True,
        )


if __name__ == "__main__":
    main()
