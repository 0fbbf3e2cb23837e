"""JupyterLite, holding the student edition and the library, in the site's `lite/`."""

import json
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

import nbformat

from chancepress.browser import pyodide
from chancepress.notebooks import editions, library_wheel
from chancepress.refusal import Refusal
from chancepress.source import Book

FOLDER = "lite"
KERNEL = "@jupyterlite/pyodide-kernel-extension"
STARTER = "start-python.js"
NOTE = (
    "*The library is ready, and your work is saved in this browser. "
    "To end an endless loop, choose Kernel, Restart: the stop button cannot.*"
)
OVERRIDES = {"@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 2}}


def address(notebook: str = "") -> str:
    """Where, from the top of the site, JupyterLite opens `notebook`, or its list of files."""
    return f"{FOLDER}/lab/index.html" + (f"?path={notebook}.ipynb" if notebook else "")


def build(book: Book, site: Path) -> None:
    # The kernel's worker, four folders down, resolves `up`. It starts with the library.
    up, carried = "../../../../", pyodide.local_copy()
    python = f"../{pyodide.FOLDER}/" if carried else pyodide.CDN
    packages = [f"{up}pypi/{library_wheel.NAME}", *pyodide.FOR_CHAPTERS]
    kernel = {
        "pyodideUrl": f"./{STARTER}",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"indexURL": python, "packages": packages},
    }
    page = {
        "appName": book.title(),
        "exposeAppInBrowser": True,  # for lab.js
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
    }
    options = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,  # or whatever extensions this machine has would be published
        "federated_extensions": [str(_kernel_extension())],
    }
    settings = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": options},
        "overrides.json": OVERRIDES,
    }
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for file, contents in settings.items():
            (scratch / file).write_text(json.dumps(contents), encoding="utf-8")
        _write_notebooks(book, scratch / "files")
        (scratch / "pypi").mkdir()
        (scratch / "pypi" / library_wheel.NAME).write_bytes(library_wheel.contents())
        _repack("comm", scratch / "pypi")  # the kernel would otherwise ask PyPI for it
        command = [
            sys.executable,
            "-m",
            "jupyterlite_core",
            "build",
            "--output-dir",
            str(site / FOLDER),
        ]
        run = subprocess.run(
            command, cwd=scratch, capture_output=True, encoding="utf-8", errors="replace"
        )
    if run.returncode:
        raise Refusal(f"JupyterLite did not build:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
    ours = f"{up}../_static/run"
    scripts = [
        f"{ours}/ipad.js",
        f"{up * bool(carried)}{python}pyodide.js",
        f"{ours}/lab-worker.js",
    ]
    (site / FOLDER / STARTER).write_text(f"importScripts(...{json.dumps(scripts)});\n", "utf-8")
    index = site / address()
    icon = '<link rel="icon" href="favicon.ico">'  # or the browser may ask at the host's root
    script = '<script type="module" src="../../_static/run/lab.js"></script>'
    index.write_text(index.read_text("utf-8").replace("</head>", f"{icon}{script}</head>"), "utf-8")


def _kernel_extension() -> Path:
    files = metadata.files("jupyterlite-pyodide-kernel") or []
    (found,) = (file for file in files if file.match(f"{KERNEL}/package.json"))
    return Path(found.locate()).resolve().parent


def _write_notebooks(book: Book, folder: Path) -> None:
    folder.mkdir()
    for name, contents in editions.files(book, student=True).items():
        if name.endswith(".ipynb"):
            notebook = nbformat.reads(contents.decode("utf-8"), as_version=4)
            notebook.metadata.kernelspec.update(name="python", display_name="Python (Pyodide)")
            note = nbformat.v4.new_markdown_cell(NOTE, id="note")
            notebook.cells = [note if cell.id == "set-up" else cell for cell in notebook.cells]
            nbformat.write(notebook, folder / name)


def _repack(package: str, folder: Path) -> None:
    """Put an installed package of pure Python back into its wheel."""
    found = metadata.distribution(package)
    with zipfile.ZipFile(folder / f"{package}-{found.version}-py3-none-any.whl", "w") as wheel:
        for file in found.files or []:
            if file.suffix != ".pyc" and file.name not in ("INSTALLER", "REQUESTED"):
                wheel.writestr(file.as_posix(), file.read_binary())
