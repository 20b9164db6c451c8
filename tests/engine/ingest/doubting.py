"""Short ways to look at the doubts that stop a file, and to answer them."""

import pytest

from engine.ingest.catalog_toml_writer import settings_text
from engine.ingest.loading import Unsettled
from tests.engine.ingest.files import products, read


def table(headers, *rows):
    """A tab-separated file of named products, from lines with semicolons."""
    lines = [f"Name;{headers}", *(f"Thing {chr(65 + n)};{row}" for n, row in enumerate(rows))]
    return "\n".join(lines).replace(";", "\t") + "\n"


def doubt(data, settings="", **options):
    with pytest.raises(Unsettled) as stop:
        read(data, settings, **options)
    return stop.value.doubts[0]


def offered(data, settings="", **options):
    return [answer.settings for answer in doubt(data, settings, **options).answers]


def answered(data, *picks, **options):
    """Answers each doubt in turn by its place, and checks that `init` would keep the answers."""
    answers = {}
    for pick in picks:
        asked = doubt(data, answers=answers, **options)
        answers[asked.key] = asked.answers[pick].settings
    loaded = read(data, answers=answers, **options)
    assert products(read(data, settings_text(loaded, "shop.csv"), **options)) == products(loaded)
    return loaded


def letters(loaded):
    return "".join(product.title[-1] for product in products(loaded))
