"""What users stored with each release. That release itself wrote the files in its `stored.zip`."""

import json
import zipfile
from urllib.parse import urljoin

from support.chapters import ROOT

RELEASES = ["1.0.0", "1.1.0", "1.2.0"]


def archive(release):
    return zipfile.ZipFile(ROOT / "tests" / "released" / release / "stored.zip")


def unpacked(release, folder):
    with archive(release) as files:
        files.extractall(folder)
    return folder


def browser_state(address):
    """The storage of a reader of 1.1.0, who worked on chapter 6 in the page and in JupyterLite."""
    with archive("1.1.0") as files:
        kept = json.loads(files.read("browser.json"))
    return {"cookies": [], "origins": [kept | {"origin": urljoin(address, "/").rstrip("/")}]}
