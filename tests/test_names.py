"""No two types in the source share a name, so a name in a signature or a search means one thing."""

import ast
import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def types_in(file):
    for node in ast.parse(file.read_text("utf-8")).body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from filter(re.compile("_?[A-Z][a-z]").match, map(ast.unparse, node.targets))


def test_no_two_types_share_a_name():
    files = [file for package in ("bot", "engine") for file in (ROOT / package).rglob("*.py")]
    names = Counter(name.lstrip("_") for file in files for name in types_in(file))
    assert {"Session", "Incoming"} <= names.keys()
    assert [name for name, uses in names.items() if uses > 1] == []
