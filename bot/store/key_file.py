"""The secret key that is made on first run when the owner sets none."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_config_path

from bot.errors import SetupError

_MARK = "whichone-key-1"


def key_file_path() -> Path:
    # Not plain "whichone": on macOS and Windows that is the data folder too.
    return user_config_path("whichone-key") / "secret.key"


def read_key_file(path: Path) -> str | None:
    """Returns the file's whole line, which can be moved into WHICHONE_SECRET_KEY as it is."""
    try:
        line = path.read_text("ascii", "replace").strip()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise _unusable(path, error) from None
    if not re.fullmatch(rf"{_MARK}:[\w-]{{43}}", line):
        raise SetupError(
            f"The key file {path} is damaged or from a newer Whichone. Restore it, or upgrade."
        )
    return line


def make_key_file(path: Path) -> str:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=path.parent) as draft:  # Made with mode 0600.
            draft.write(f"{_MARK}:{secrets.token_urlsafe(32)}\n")
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole or not at all, and never replaces another process's key.
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)
        return path.read_text("ascii").strip()
    except OSError as error:
        raise _unusable(path, error) from None


def _unusable(path: Path, error: OSError) -> SetupError:
    return SetupError(
        f"The key file {path} cannot be used ({error.strerror}). "
        "Give this user access to its folder, or set WHICHONE_SECRET_KEY."
    )
