from pathlib import Path

import pytest

from bot.shop.candidate import load_candidate
from bot.shop.comparison import is_cut_short
from bot.shop.snapshot import Snapshot
from tests.bot.shops import TENTS


@pytest.mark.parametrize(
    ("old", "new", "is_cut"),
    [
        (TENTS, TENTS[:-2], True),
        (TENTS[:-1], TENTS[:-2], True),
        (TENTS, TENTS.replace(",12", ",13")[:-3], True),
        (TENTS, TENTS.replace(",12", ",13")[:-24], True),
        (TENTS, TENTS[:-1], False),
        (TENTS, TENTS[:-5] + "999", False),
        (TENTS, TENTS + "t9,Tent 9,red,24", True),
        (TENTS[:-1], TENTS + "t9,Tent 9,red,24", False),
        (TENTS[:-5] + "999\n", TENTS[:-3], True),
        (TENTS[:-1], TENTS[:-5] + "145", True),
        (TENTS[:-1], TENTS[: TENTS.index("1220")] + "2", True),
        (TENTS, TENTS[: TENTS.index("t3")], False),
        (TENTS[:-1], TENTS[: TENTS.index("\nt3")], False),
    ],
    ids=range(13),
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_cut_is_told_from_an_edit(old, new, is_cut, encoding, line_end):
    def version(text):
        data = text.replace("\n", line_end).encode(encoding)
        return load_candidate(Snapshot(data, "k.csv", None, "k", Path(), None)).version

    assert is_cut_short(version(new), version(old)) == is_cut
