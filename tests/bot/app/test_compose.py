"""A container gets only the settings that docker-compose.yml names."""

import re
from pathlib import Path

import pytest

from bot.app.settings import Settings

ROOT = Path(__file__).parents[3]
SETTINGS = {name.upper() for name in Settings.model_fields}
READ_BY_LIBRARIES = {"HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY", "TZ"}
CHOSEN_BY_COMPOSE = {
    "REDIS_URL",
    "WHICHONE_DATA_DIR",
    "WHICHONE_METRICS_HOST",
    "WHICHONE_METRICS_PORT",
    "WHICHONE_WEBHOOK_URL",
}


def test_compose_passes_every_setting_that_it_does_not_choose():
    shared = (ROOT / "docker-compose.yml").read_text().partition("x-whichone:")[0]
    passed = set(re.findall(r"^  (\w+): \$\{\1:-", shared, re.MULTILINE))
    assert (SETTINGS | READ_BY_LIBRARIES) - passed == CHOSEN_BY_COMPOSE


@pytest.mark.parametrize("files", [[".env.example"], ["docs/settings.md", "docs/web.md"]])
def test_every_setting_is_described(files):
    words = {word for file in files for word in re.findall(r"\w+", (ROOT / file).read_text())}
    assert (SETTINGS | READ_BY_LIBRARIES) - words == set()
