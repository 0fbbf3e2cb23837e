"""`class-list.json`: everyone who has been issued games, and all that is known to identify her."""

import hmac
import json
import re
import unicodedata
from dataclasses import astuple, dataclass, field
from functools import cache
from pathlib import Path

from chancepress import files
from chancepress.course.assignment.roster import EMAIL, PARTICIPANT, ROW, Entry
from chancepress.refusal import Refusal

NAME = "class-list.json"
FORMAT = 2
NEW = "new"
CHANGING = (ROW, PARTICIPANT)  # a late student shifts the first, and each assignment the second


@dataclass
class Student:
    name: str  # these two stay as they were first issued
    id: str
    ids: dict[str, str] = field(default_factory=dict)  # by kind, from every roster since
    renamed: str = ""

    @property
    def called(self) -> str:
        return self.renamed or self.name

    @property
    def is_anonymous(self) -> bool:
        return self.called == self.ids.get(PARTICIPANT)

    @property
    def participant(self) -> str:
        """Her number in this assignment, if the roster was Moodle's worksheet."""
        return re.sub(r"\D", "", self.ids.get(PARTICIPANT, ""))

    def digest(self, secret: str) -> bytes:
        """What decides her games."""
        return hmac.digest(secret.encode(), (self.id or self.name).casefold().encode(), "sha256")

    def key(self, secret: str) -> str:
        """Eight letters, which no spreadsheet will take for a number or a date."""
        return "".join("bcdfghjkmnpqrstvwxz"[byte % 19] for byte in self.digest(secret)[:8])

    def file_stem(self, secret: str) -> str:
        parts = re.findall(r"[^\W_]+", self.name)
        return "-".join(["-".join(parts)[:40] or "student", self.key(secret)])

    def lasting_ids(self) -> set[str]:
        return _lasting(self.ids or {"": self.id})

    def answers_to(self, name: str) -> bool:
        return words(name) in (words(self.name), words(self.called))


@dataclass
class ClassList:
    students: dict[str, Student] = field(default_factory=dict)  # by key
    columns: tuple[list[str], list[str]] = field(
        default_factory=lambda: ([], [])
    )  # as `roster` has them

    def save(self, folder: Path) -> None:
        students = {key: astuple(student) for key, student in self.students.items()}
        stored = {"format": FORMAT, "students": students, "columns": self.columns}
        files.replace(folder / NAME, json.dumps(stored, indent=1).encode("utf-8"))

    def recognise(self, entries: list[Entry]) -> list[str]:
        """The key of each entry, or "" for a new student. What the entries tell is kept."""
        keys = _matched(entries, self.students)
        for key, entry in zip(keys, entries):
            if key:
                student = self.students[key]
                student.ids |= entry.ids
                if not entry.is_anonymous:
                    student.renamed = "" if words(entry.name) == words(student.name) else entry.name
        return keys

    def enrol(self, entries: list[Entry], secret: str) -> list[str]:
        """The key of each entry. A student who is not yet known is added."""
        keys = self.recognise(entries)
        for k, entry in enumerate(entries):
            if not keys[k]:
                fresh = (Student(entry.name, id, {**entry.ids}) for id in [*entry.ids.values(), ""])
                student = next((s for s in fresh if s.key(secret) not in self.students), None)
                if not student:
                    raise Refusal(f"there is already a {entry.name}: give the new one an ID")
                keys[k] = student.key(secret)
                self.students[keys[k]] = student
        return keys


def load(folder: Path, secret: str) -> ClassList:
    """Everyone who has been issued a notebook in or below `folder`."""
    found = ClassList()
    for path in sorted(folder.rglob(NAME), key=lambda path: -len(path.parts)):
        try:
            stored = json.loads(path.read_bytes())
            found.students |= {key: Student(*entry) for key, entry in stored["students"].items()}
            found.columns = stored.get("columns", found.columns)
        except (ValueError, KeyError, TypeError, AttributeError):
            raise Refusal(f"{path} is damaged: delete it, and run `assignment` again") from None
        if any(student.key(secret) != key for key, student in found.students.items()):
            raise Refusal(f"the notebooks listed in {path} were issued with another secret")
    return found


def plain(id: str) -> str:
    """An ID, as it is compared: a spreadsheet drops leading zeros."""
    return id.strip().casefold().lstrip("0")


@cache
def words(name: str) -> tuple[str, ...]:
    """A name, as it is compared: in any order, and with or without its accents."""
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return tuple(sorted(re.findall(r"[^\W_]+", "".join(letters).casefold())))


def _lasting(ids: dict[str, str]) -> set[str]:
    return {plain(id) for kind, id in ids.items() if kind not in CHANGING} - {""}


def _matched(entries: list[Entry], known: dict[str, Student]) -> list[str]:
    """For each entry the known student whom it names, or "": by key, by ID, and then by name."""
    keys, free = [""] * len(entries), dict(known)
    for is_match in _has_her_key, _shares_an_id, _has_her_name:
        for k, entry in enumerate(entries):
            if keys[k] or (entry.key == NEW and is_match is not _has_her_key):
                continue
            found = [key for key, student in free.items() if is_match(entry, key, student)]
            if len(found) > 1:  # namesakes, whom only an unchanged number or spelling tells apart
                found = [key for key in found if known[key].id in entry.ids.values()] or found
                found = [key for key in found if known[key].called == entry.name] or found
            if len(found) == 1 and (entry.key or not _is_doubtful(entry, known[found[0]])):
                keys[k] = found[0]
                del free[found[0]]
            elif found:
                raise _question(entry, found, known)
    for key, entry in zip(keys, entries):
        if not key and entry.key != NEW:
            missing = [key for key, student in free.items() if not _differs(entry, student)]
            twins = [key for key, student in known.items() if _shares_an_id(entry, key, student)]
            if missing or twins:
                raise _question(entry, twins or missing, known)
    return keys


def _has_her_key(entry: Entry, key: str, student: Student) -> bool:
    if entry.key == NEW:  # the word may have been left there since she was added
        return student.name == entry.name and student.lasting_ids() == _lasting(entry.ids)
    return entry.key == key


def _shares_an_id(entry: Entry, key: str, student: Student) -> bool:
    if entry.is_anonymous or student.is_anonymous:
        return entry.ids.get(PARTICIPANT, "") == student.ids.get(PARTICIPANT)
    return not student.lasting_ids().isdisjoint(_lasting(entry.ids))


def _has_her_name(entry: Entry, key: str, student: Student) -> bool:
    return student.answers_to(entry.name)


def _differs(entry: Entry, student: Student) -> bool:
    """Whether the two have different IDs of one kind."""
    changing = {ROW} if entry.is_anonymous or student.is_anonymous else {*CHANGING}
    both = (entry.ids.keys() & student.ids.keys()) - changing
    return any(plain(entry.ids[kind]) != plain(student.ids[kind]) for kind in both)


def _is_doubtful(entry: Entry, student: Student) -> bool:
    """Whether only a name agrees and an ID does not, or only one ID and no word of the name."""
    if entry.is_anonymous or student.is_anonymous:
        return False
    shared = student.lasting_ids() & _lasting(entry.ids)
    if not shared:
        return _differs(entry, student)
    is_strong = len(shared) > 1 or plain(entry.ids.get(EMAIL, "")) in shared
    return not is_strong and {*words(entry.name)}.isdisjoint(words(student.called))


def _question(entry: Entry, keys: list[str], known: dict[str, Student]) -> Refusal:
    who = " or ".join(f"{known[key].called} (key {key})" for key in keys[:3])
    return Refusal(
        f"nothing was written, because {entry.name} in the roster may or may not be {who}"
        f"{', or another who is missing' * (len(keys) > 3)}. Add a column headed Key, and in that "
        f"row put her key, or the word {NEW}"
    )
