"""The secret key that is made on first run when the owner sets none."""

import os
import re
import secrets
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_config_path

from bot.errors import SetupError
from bot.store.incidents import Incident, Incidents, incident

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


def make_key_file(path: Path, line: str | None = None) -> str:
    """Writes `line`, or a new key, unless there is a file. Returns what the file then holds."""
    line = line or f"{_MARK}:{secrets.token_urlsafe(32)}"
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=path.parent) as draft:  # Made with mode 0600.
            draft.write(f"{line}\n")
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole or not at all, and never replaces another process's key.
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)
        return path.read_text("ascii", "replace").strip()
    except OSError as error:
        raise _unusable(path, error) from None


class KeyFileInUse:
    """The key file that this process read, without which a restart could read nothing."""

    def __init__(self, path: Path, line: str, incidents: Incidents) -> None:
        self._path = path
        self._line = line
        self._incidents = incidents
        self._fault: Incident | None = None

    def check(self) -> Incident | None:
        """Puts the file back if it has gone. Returns what is still wrong with it, if anything."""
        try:
            is_intact = self._path.read_text("ascii", "replace").strip() == self._line
        except (FileNotFoundError, NotADirectoryError):
            is_intact = False
        except OSError:  # Such as too many open files, which says nothing of this one.
            return self._fault
        fault = None if is_intact else self._rescue()
        if fault and fault != self._fault:
            self._incidents.report(fault)
        self._fault = fault
        return fault

    def _rescue(self) -> Incident | None:
        # Named after its key, so that it can never meet a copy of another.
        copy = self._path.with_name(f"rescued-{sha256(self._line.encode()).hexdigest()[:8]}.key")
        try:
            if make_key_file(self._path, self._line) != self._line:
                make_key_file(copy, self._line)
                return incident("key-changed", file=self._path, copy=copy)
        except SetupError:
            return incident("key-unsaved", file=self._path)
        self._incidents.report(incident("key-put-back", file=self._path))
        return None


def _unusable(path: Path, error: OSError) -> SetupError:
    return SetupError(
        f"The key file {path} cannot be used ({error.strerror}). "
        "Give this user access to its folder, or set WHICHONE_SECRET_KEY."
    )
