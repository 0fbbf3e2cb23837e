"""`marking.json`: what `grade` remembers of a folder from one run to the next."""

import hmac
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from chancepress import files
from chancepress.refusal import Refusal

NAME = "marking.json"
FORMAT = 1
SECONDS = 10  # of processor time for one step


@dataclass
class Records:
    seconds: int = SECONDS
    unconfined: bool = False
    export: str = ""  # the path of the latest, from the folder if it is inside
    column: str = ""
    runs: dict[str, Any] = field(default_factory=dict)  # by a digest of all that a run depends on
    uploaded: dict[str, list[float]] = field(default_factory=dict)  # each mark offered, by key
    workbook: dict[str, dict[str, str]] = field(default_factory=dict)  # her cells there, when read

    def save(self, folder: Path, secret: str) -> None:
        stored = {"format": FORMAT, "seal": _seal(asdict(self), secret), "records": asdict(self)}
        files.replace(folder / NAME, json.dumps(stored).encode())


def load(folder: Path, secret: str) -> Records:
    """The file is sealed with the secret, so one unpacked from a student's zip has no say."""
    if not (path := folder / NAME).exists():
        return Records()
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] == FORMAT and stored["seal"] == _seal(stored["records"], secret):
            return Records(**stored["records"])
    except (ValueError, KeyError, TypeError):
        pass
    raise Refusal(
        f"{path} was written with another secret, or is damaged. If the secret is right, delete "
        "that file, and every notebook will be run again"
    )


def _seal(records: dict[str, Any], secret: str) -> str:
    return hmac.digest(
        secret.encode(), json.dumps(records, sort_keys=True).encode(), "sha256"
    ).hex()
