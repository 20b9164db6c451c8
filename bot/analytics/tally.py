"""Some of one day's totals, with the marks that stop a turn from being counted twice."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.store.formats import pack, unpack

VERSION = 1
MOST_MARKS = 2048
MOST_SUBJECTS = 300
LONGEST_SUBJECT = 300
# Stands for the subjects that there was no room for. No key, column or query is spelled so.
THE_REST = "\0"

Counts = Sequence[tuple[str, str]]


@dataclass
class Tally:
    """Totals by measure, then subject. A mark begins with its time, so marks sort by age."""

    totals: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    marks: list[bytes] = field(default_factory=list)

    def add(self, turns: Mapping[bytes, Counts]) -> None:
        known = set(self.marks)
        # An older turn may be one whose mark has been dropped, so it is taken as counted.
        oldest = self.marks[0] if len(self.marks) == MOST_MARKS else b""
        new = [mark for mark in turns if mark > oldest and mark not in known]
        for mark in new:
            for measure, subject in turns[mark]:
                self.totals[measure][subject if len(subject) <= LONGEST_SUBJECT else THE_REST] += 1
        self.marks = sorted(self.marks + new)[-MOST_MARKS:]
        for subjects in self.totals.values():
            _fold_the_rarest(subjects)

    def dump(self) -> bytes:
        return pack(VERSION, (self.totals, self.marks))

    @classmethod
    def load(cls, data: bytes | None) -> Self:
        if data is None:
            return cls()
        totals, marks = unpack(VERSION, data)
        counters = {measure: Counter(found) for measure, found in totals.items()}
        return cls(defaultdict(Counter, counters), list(marks))


def _fold_the_rarest(subjects: Counter[str]) -> None:
    """Adds the rarest subjects to the rest: the oldest first, so that a rising one can get in."""
    if (excess := len(subjects) - (THE_REST in subjects) - MOST_SUBJECTS) > 0:
        named = (subject for subject in subjects if subject != THE_REST)
        for subject in sorted(named, key=subjects.__getitem__)[:excess]:
            subjects[THE_REST] += subjects.pop(subject)
