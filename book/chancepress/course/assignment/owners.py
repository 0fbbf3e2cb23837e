"""Whose work each file is: by what it says of itself, and by who handed it in."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field

from chancepress.course.assignment import issuing, senders
from chancepress.course.assignment.class_list import Student
from chancepress.course.assignment.submissions import Submission
from chancepress.refusal import Refusal


@dataclass
class Folder:
    """All that concerns one student."""

    work: list[Submission] = field(default_factory=list)  # to be marked
    faults: list[str] = field(default_factory=list)  # which she may be told
    flags: list[str] = field(default_factory=list)  # which name another student, and so are private


def sort(found: list[Submission], students: dict[str, Student], secret: str) -> dict[str, Folder]:
    """A folder for each key, and one under "" of stray files. Unlisted `students` are added."""
    _read_claims(found, students, secret)
    labels: dict[str, set[str]] = defaultdict(set)  # of all who sent each student's games
    for each, sender in zip(found, senders.identify([each.file for each in found], students)):
        each.sender = sender
        labels[each.claimed_key] |= {sender.label} - {""}
    folders: dict[str, Folder] = defaultdict(Folder)
    for each in found:
        key = _owner(each, students, len(labels[each.claimed_key]) > 1, folders)
        if key is None:
            continue
        if each.fault:
            folders[key].faults.append(f"{each.file} was not marked, because {each.fault}")
        elif each.untouched:
            folders[key].faults.append(f"{each.file} is just as it was issued")
        else:
            each.student = students.get(key)
            if not key:  # it is listed under its file's name
                key = "file-" + hashlib.sha256(each.file.encode()).hexdigest()[:8]
                students[key] = Student(each.file, "")
            seen = (issuing.fingerprint(other.cells) for other in folders[key].work)
            if issuing.fingerprint(each.cells) not in seen:  # as when a zip has been unpacked
                folders[key].work.append(each)
    return folders


def _read_claims(found: list[Submission], students: dict[str, Student], secret: str) -> None:
    """Leave in each `claimed_key` the student whose games it has, by its stamp or its typed ID."""
    stamped = [each for each in found if each.student]
    for each in stamped:
        if each.student and each.student.key(secret) == each.claimed_key:
            students.setdefault(each.claimed_key, each.student)
            each.typed_id = ""
        else:
            each.student, each.claimed_key = None, ""
    if stamped and not students:
        raise Refusal("the notebooks were issued with another secret")
    for each in found:
        if each.typed_id:
            keys = [key for key, known in students.items() if each.typed_id in known.lasting_ids()]
            each.claimed_key = keys[0] if len(keys) == 1 else ""


def _owner(
    each: Submission, students: dict[str, Student], is_shared: bool, folders: dict[str, Folder]
) -> str | None:
    """Whose the file is, "" if that is not known, or None if it counts for nobody."""
    claimed, (label, sender, *_) = each.claimed_key, each.sender
    if not claimed or not label or sender == claimed:
        return claimed or sender
    # A stranger may be only another spelling, unless the roster was Moodle's own.
    if not (sender or is_shared or students[claimed].participant):
        if not each.sender.is_anonymous:
            folders[claimed].flags.append(
                f"{each.file} came from {label}, who is not on the class list"
            )
        return claimed
    by = students[sender].called if sender else label
    note = f"{each.file} has the games of {students[claimed].called}, and came from {by}"
    for whose in filter(None, (claimed, sender)):
        outcome = "whose work it counts as" if each.typed_id else "so it counts for neither"
        folders[whose].flags.append(f"{note}, {outcome}")
    if sender and each.typed_id:  # which may be only a slip of the finger
        fault = "MY_ID is another student's, so the answers for your own games were for hers"
        folders[sender].faults.append(fault)
    elif sender:
        folders[sender].faults.append("a notebook with another student's games was not marked")
    return sender if each.typed_id else None
