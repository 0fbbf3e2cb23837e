import subprocess
import sys

import pytest

from chancepress.source import Book

PLATFORMS = [
    *("x86_64-apple-darwin", "aarch64-apple-darwin"),
    *("x86_64-pc-windows-msvc", "aarch64-pc-windows-msvc", "linux"),
]


@pytest.mark.slow
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_pin_has_a_wheel(platform):
    resolve = "-m uv pip compile requirements.txt --only-binary :all: --python-version 3.12"
    command = [sys.executable, *resolve.split(), "--python-platform", platform]
    done = subprocess.run(command, cwd=Book.installed().root, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
