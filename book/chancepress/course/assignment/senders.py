"""Who handed in each file, and when, by the names that each system gives to its downloads."""

import re
from collections import Counter
from typing import NamedTuple

from chancepress.course.assignment.class_list import Student, plain, words

_MOODLE = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_")
_BLACKBOARD = re.compile(r"(?P<stem>.*_.*)_attempt_(?P<order>\d{4}[-\d]*)(?P<receipt>\.txt$)?")
_CANVAS = re.compile(r"(?P<name>.*?)_(?P<late>LATE_)?(?P<id>\d+)_(?P<order>\d+)_")
_ANONYMOUS = re.compile(r"(?:LATE_)?anon_(?:LATE_)?(?P<id>[^_]+)_(?P<order>\d+)_")


class Sender(NamedTuple):
    label: str = ""  # as the file's name has it
    key: str = ""  # or "" if she is not known
    order: int = 0  # which is greater for her later hand-in
    is_late: bool = False
    is_anonymous: bool = False


def is_receipt(file: str) -> bool:
    """Whether this is the note that Blackboard adds for each attempt."""
    found = _BLACKBOARD.match(file.rpartition("/")[2])
    return bool(found and found["receipt"])


def identify(files: list[str], students: dict[str, Student]) -> list[Sender]:
    paths = [file.split("/") for file in files]
    title = _blackboard_title([part for path in paths for part in path], students)
    found = [_sender(path, students, title) for path in paths]
    # Anyone's name for a file may look like Canvas's, so a stranger counts only among some such.
    canvas = [_canvas(path, students) for path in paths]
    if any(sender.key or sender.is_anonymous for sender in canvas):
        return [
            theirs if theirs.key or not sender.label else sender._replace(is_late=theirs.is_late)
            for sender, theirs in zip(found, canvas)
        ]
    return found


def _only(keys: list[str]) -> str:
    return keys[0] if len(keys) == 1 else ""


def _sender(path: list[str], students: dict[str, Student], title: str) -> Sender:
    for part in path:
        if found := _MOODLE.match(part):  # whose numbers may be another assignment's
            numbered = [key for key, each in students.items() if each.participant == found["id"]]
            named = [key for key, each in students.items() if each.answers_to(found["name"])]
            keys = [key for key in named if key in numbered] or named or numbered
            return Sender(f"{found['name']} {found['id']}", _only(keys))
        if found := _BLACKBOARD.match(part):
            stem = found["stem"]
            login = stem.removeprefix(title) if stem.startswith(title) else stem.rpartition("_")[2]
            keys = [key for key, each in students.items() if plain(login) in each.lasting_ids()]
            return Sender(login, _only(keys), int(found["order"].replace("-", "")))
    for part in filter(words, path[:-1]):
        if key := _only([key for key, each in students.items() if each.answers_to(part)]):
            return Sender(part, key)
    for part in path:
        if key := _only([key for key in students if key in part]):
            return Sender(part, key)
    return Sender()


def _canvas(path: list[str], students: dict[str, Student]) -> Sender:
    strangers = [Sender()]
    for part in path:
        if found := _ANONYMOUS.match(part) or _CANVAS.match(part):
            key = _only(
                [key for key, each in students.items() if each.ids.get("id") == found["id"]]
            )
            name, is_late = found.groupdict().get("name", "anon"), "LATE_" in found[0]
            sender = Sender(
                f"{name} {found['id']}", key, int(found["order"]), is_late, name == "anon"
            )
            if key or sender.is_anonymous:
                return sender
            strangers.append(sender)
    return strangers[-1]


def _blackboard_title(parts: list[str], students: dict[str, Student]) -> str:
    """What comes before the username. Both may hold underscores, but all files share the title."""
    logins = {id for student in students.values() for id in student.lasting_ids()}
    stems = {found["stem"] for found in map(_BLACKBOARD.match, parts) if found}
    titles = Counter(
        stem[: gap.end()]
        for stem in stems
        for gap in re.finditer("_", stem)
        if plain(stem[gap.end() :]) in logins
    )
    return min(titles, key=lambda title: (-titles[title], len(title)), default="\0")
