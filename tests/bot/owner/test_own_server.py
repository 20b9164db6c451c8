"""Files from a self-hosted Bot API server, which gives their paths and serves none."""

import logging
import os

import pytest

from bot.channels.telegram.platform import TelegramPlatform
from bot.channels.telegram.transport import open_bot
from bot.delivery.platform import Drop
from bot.delivery.update import VoiceNote
from tests.bot.channels.telegram.double import TOKEN
from tests.bot.shops import kettles


@pytest.fixture(autouse=True)
def _self_hosted(telegram, home):
    telegram.folder, telegram.serves_files = home / "server", False


@pytest.fixture
async def fetch(telegram, demo):
    async with open_bot(telegram.token, telegram.url, 60) as bot:
        yield lambda file_id="v": TelegramPlatform(bot, demo).download_voice(VoiceNote(file_id))


def answer_with(telegram, path):
    async def get_file(file_id):
        return {"file_id": file_id, "file_unique_id": "u", "file_path": str(path)}

    telegram.getFile = get_file


def written(path, data=b"sound"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


async def test_an_upload_is_read_from_the_shared_folder_or_the_cause_is_named(
    open_for_business, telegram, owner, home, caplog
):
    caplog.set_level(logging.DEBUG, "bot")
    async with open_for_business():
        await owner.uploads(kettles(30))
        assert owner.action("Publish")
        assert "up to 20 MB" in await owner.uploads(bytes(20 * 2**20 + 1), file_size=0)
        # A folder that is not shared, and a server that was started without --local.
        for path in (home / "elsewhere" / TOKEN / "documents/new.csv", "documents/new.csv"):
            answer_with(telegram, path)
            assert "share its folder" in await owner.uploads(kettles(30))
    assert "No such file" in caplog.text and TOKEN.partition(":")[2] not in caplog.text


@pytest.mark.parametrize("folder", [TOKEN, TOKEN.replace(":", "~")])
async def test_a_voice_note_is_read_through_a_linked_folder(telegram, fetch, home, folder):
    written(home / "volume" / folder / "voice/file_0.oga")
    (home / "server").symlink_to(home / "volume")
    answer_with(telegram, home / "server" / folder / "voice/file_0.oga")
    assert await fetch() == b"sound"


async def test_a_web_server_in_front_may_serve_the_files(telegram, fetch, home):
    telegram.files["v"], telegram.serves_files = b"sound", True
    answer_with(telegram, home / "elsewhere" / TOKEN / "documents/v")
    assert await fetch() == b"sound"


@pytest.mark.parametrize(
    "path",
    [
        "private/notes",
        "{home}/private/notes",
        "{home}/{token}/voice/../../private/notes",
        "{home}/{token}/voice/link",
        "{home}/{token}/voice/pipe",
        "{home}/{token}/td.binlog",
        "{home}/1:another-bot/voice/file_0.oga",
        "{home}/{token}/voice/\0",
    ],
)
async def test_no_other_file_is_read(telegram, fetch, home, path):
    for name in ("private/notes", f"{TOKEN}/td.binlog", "1:another-bot/voice/file_0.oga"):
        written(home / name)
    (home / TOKEN / "voice").mkdir()
    (home / TOKEN / "voice/link").symlink_to(home / "private/notes")
    os.mkfifo(home / TOKEN / "voice/pipe")
    answer_with(telegram, path.format(home=home, token=TOKEN))
    with pytest.raises(Drop):
        await fetch()
