"""Where a catalog comes from: a product file or a .toml, on disk or at an address."""

import asyncio
import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Self

from yarl import URL

from bot.shop.download import download, file_address
from engine.adviser import Adviser
from engine.catalog.errors import CatalogError
from engine.ingest import limits
from engine.ingest.catalog_toml import CatalogSettings, parse_settings
from engine.ingest.doubts import Answers
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.loading import Unsettled, load
from engine.ingest.table.table import Progress
from engine.language.locales import Locales
from engine.language.render.doubts import doubt_in_full

DEMO = Path(__file__).parents[1] / "demo" / "catalog.toml"
DEMO_NAME = "demo"
LARGEST_SETTINGS = 2**20
_HOW_TO_ANSWER = "Answer in `whichone init` or Telegram, or begin catalog.toml with a line below."

Location = Path | URL


@dataclass(frozen=True)
class Upload:
    """A product file or a catalog.toml that an owner sent."""

    id: str
    name: str
    data: bytes = field(repr=False)

    @property
    def is_settings(self) -> bool:
        return self.name.lower().endswith((".toml", ".toml.txt"))

    @property
    def text(self) -> str:
        if len(self.data) > LARGEST_SETTINGS:
            raise CatalogError(f"{self.name} is over 1 MB, which is too large for settings.")
        return _text(self.data, self.name)


@dataclass(frozen=True)
class OwnerChoices:
    """An upload and settings that stand in for the source's own, and answers to its doubts."""

    upload: Upload | None = None
    toml: str | None = None
    answers: Answers = field(default_factory=dict)


@dataclass(frozen=True)
class Snapshot:
    """One read of the source whose name is `source`, with the owners' choices at that time.

    `location` is the product file's, and `wording` the folder of the owner's own messages.
    `authored` is a digest of all but the product file, and `digest` of everything.
    """

    data: bytes = field(repr=False)
    name: str
    settings: CatalogSettings | None
    source: str
    location: Location = field(repr=False)
    wording: Path | None
    upload: str = ""
    toml: str | None = None
    answers: Answers = field(default_factory=dict)
    digest: bytes = b""
    authored: bytes = b""

    @property
    def is_demo(self) -> bool:
        return self.source == DEMO_NAME and not self.upload

    def follows(self, choices: OwnerChoices) -> bool:
        upload = choices.upload.id if choices.upload else ""
        return (self.upload, self.toml, self.answers) == (upload, choices.toml, choices.answers)

    def reads_like(self, other: "Snapshot") -> bool:
        own = self.settings, self.upload, self.answers
        return own == (other.settings, other.upload, other.answers)

    def load(
        self,
        progress: Progress | None = None,
        previous: LoadedCatalog | None = None,
        hidden: Sequence[str] = (),
    ) -> LoadedCatalog:
        try:
            return load(
                *(self.data, self.name, self.settings),
                progress=progress,
                previous=previous,
                now=datetime.now().astimezone(),
                answers=self.answers,
                hidden=hidden,
            )
        except Unsettled as stop:
            questions = (doubt_in_full(Locales.shipped().pick(), doubt) for doubt in stop.doubts)
            text = "\n".join([f"{stop} {_HOW_TO_ANSWER}", *questions])
            raise Unsettled(text, stop.doubts, stop.provisional) from None

    def adviser(self, loaded: LoadedCatalog) -> Adviser:
        shipped = Locales.shipped()
        locales = (
            shipped.with_folder(self.wording) if self.wording and self.wording.is_dir() else shipped
        )
        return Adviser(loaded.catalog, locales)


@dataclass(frozen=True)
class Source:
    location: Location

    @classmethod
    def named(cls, catalog: str | None) -> Self:
        """Locates a command's CATALOG argument. Left out, it is the demo."""
        return cls(DEMO if catalog is None else _locate(catalog, Path()))

    @property
    def is_demo(self) -> bool:
        return self.location == DEMO

    @property
    def name(self) -> str:
        return DEMO_NAME if self.is_demo else location_hash(self.location)

    async def fetch(self, choices: OwnerChoices | None = None) -> Snapshot:
        choices = choices or OwnerChoices()
        upload, settings, text = choices.upload, None, b""
        # The demo's settings describe its cars, and would fit no shop's own file.
        if self.location.suffix.lower() == ".toml" and not (upload and self.is_demo):
            text, name = await _read(self.location)
            if not (settings := parse_settings(_text(text, name))).source:
                raise CatalogError(
                    f'{name} names no product file. Add a line: source = "products.csv"'
                )
        if choices.toml is not None:
            # What comes from a chat must never name a file or an address for us to read.
            own = {key: getattr(settings, key, None) for key in ("source", "messages")}
            settings = parse_settings(choices.toml).model_copy(update=own)
        location, wording = self.places(settings)
        if wording and not wording.is_dir():
            raise CatalogError(f"There is no folder {wording}, which `messages` names.")
        data, name = (upload.data, upload.name) if upload else await _read(location)
        chosen = upload.id if upload else "", choices.toml, choices.answers
        said = json.dumps(chosen, sort_keys=True).encode()
        authored = _digest(text, said, *map(_read_file, wording_files(wording)))
        digest = await asyncio.to_thread(_digest, authored, data)
        location = self.location if upload else location
        return Snapshot(
            data, name, settings, self.name, location, wording, *chosen, digest, authored
        )

    def places(self, settings: CatalogSettings | None) -> tuple[Location, Path | None]:
        """Locates the product file, and the folder of the owner's own messages if there is one."""
        said = settings or CatalogSettings()
        location = _locate(said.source, self.location) if said.source else self.location
        if isinstance(location, URL):
            location = file_address(location, every_sheet=bool(said.sheet))
        folder = _locate(said.messages, self.location) if said.messages else None
        if isinstance(folder, URL):
            raise CatalogError(
                "`messages` works only with a catalog.toml and a folder on this disk."
            )
        return location, folder


def location_hash(location: Location) -> str:
    whole = location.resolve() if isinstance(location, Path) else location
    return hashlib.sha256(ascii(str(whole)).encode()).hexdigest()[:16]


def wording_files(folder: Path | None) -> list[Path]:
    return sorted([*folder.glob("*/*.ftl"), *folder.glob("*/*.toml")]) if folder else []


def _locate(text: str, base: Location) -> Location:
    """Resolves what a .toml names. One from the network can never name a file on this disk."""
    if isinstance(base, Path) and "://" not in text:
        return base.parent / Path(text).expanduser()
    try:
        url = base.join(URL(text)) if isinstance(base, URL) else URL(text.strip())
        if url.scheme in ("http", "https") and url.host:
            return url
    except ValueError:
        pass
    raise CatalogError("A catalog's address must look like https://example.com/products.csv.")


def _text(data: bytes, name: str) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise CatalogError(f"{name} cannot be read. Save it as UTF-8 text.") from None


async def _read(location: Location) -> tuple[bytes, str]:
    if isinstance(location, URL):
        return await download(location)
    return await asyncio.to_thread(_read_file, location), location.name


def _read_file(path: Path) -> bytes:
    try:
        limits.check_size(path.stat().st_size)
        with path.open("rb") as file:
            # A pipe or a device has no size to check beforehand.
            data = file.read() if path.is_file() else file.read(limits.MOST_BYTES + 1)
    except FileNotFoundError:
        raise CatalogError(f"There is no file {path}. Check its name and folder.") from None
    except OSError as error:
        raise CatalogError(f"{path} cannot be read: {error.strerror}.") from None
    limits.check_size(len(data))
    return data


def _digest(*parts: bytes) -> bytes:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).digest()
