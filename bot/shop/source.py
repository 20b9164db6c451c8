"""Where a catalog comes from: a product file or a .toml, on disk or at an address."""

import asyncio
import hashlib
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Self

from yarl import URL

from bot.shop.download import download, file_address
from engine.adviser import Adviser
from engine.catalog.errors import CatalogError
from engine.ingest import limits
from engine.ingest.catalog_toml import CatalogSettings, parse_settings
from engine.ingest.loaded_catalog import LoadedCatalog
from engine.ingest.loading import load
from engine.ingest.table.table import Progress
from engine.language.locales import Locales

DEMO = Path(__file__).parents[1] / "demo" / "catalog.toml"

Location = Path | URL


@dataclass(frozen=True)
class Upload:
    """A product file that an owner sent. It is read with the source's settings."""

    id: str
    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Snapshot:
    """One read of a source.

    `wording` is the folder of the owner's own messages. `authored` is a digest of those and the
    settings; `digest` adds the product file, and `day`, on which sale prices depend.
    `upload` is the id of the upload that stood in for the source's own file, if one did.
    """

    data: bytes = field(repr=False)
    name: str
    settings: CatalogSettings | None
    location: Location = field(repr=False)
    wording: Path | None
    day: date
    authored: bytes
    digest: bytes
    upload: str = ""

    def load(
        self, progress: Progress | None = None, previous: LoadedCatalog | None = None
    ) -> LoadedCatalog:
        data, name, settings = self.data, self.name, self.settings
        now = datetime.combine(self.day, datetime.now().time()).astimezone()
        return load(data, name, settings, progress=progress, previous=previous, now=now)

    def adviser(self, loaded: LoadedCatalog) -> Adviser:
        shipped = Locales.shipped()
        locales = shipped.with_folder(self.wording) if self.wording else shipped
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
        return "demo" if self.is_demo else location_hash(self.location)

    async def fetch(self, upload: Upload | None = None) -> Snapshot:
        location, settings, wording, authored = self.location, None, None, b""
        # The demo's settings describe its cars, and would fit no shop's own file.
        if location.suffix.lower() == ".toml" and not (upload and self.is_demo):
            settings_text, name = await _read(location)
            settings = _settings(settings_text, name)
            wording = _wording(settings, location)
            authored = _digest(settings_text, *map(_read_file, wording_files(wording)))
            location = _locate(settings.source or "", location)
        if isinstance(location, URL):
            location = file_address(location, every_sheet=bool(settings and settings.sheet))
        if upload:
            data, name, location = upload.data, upload.name, self.location
        else:
            data, name = await _read(location)
        day, upload_id = date.today(), upload.id if upload else ""
        digest = await asyncio.to_thread(_digest, authored, data, f"{day}{upload_id}".encode())
        return Snapshot(data, name, settings, location, wording, day, authored, digest, upload_id)


def location_hash(location: Location) -> str:
    whole = location.resolve() if isinstance(location, Path) else location
    return hashlib.sha256(ascii(str(whole)).encode()).hexdigest()[:16]


def wording_files(folder: Path | None) -> list[Path]:
    return sorted([*folder.glob("*/*.ftl"), *folder.glob("*/*.toml")]) if folder else []


def _wording(settings: CatalogSettings, toml: Location) -> Path | None:
    if not settings.messages:
        return None
    folder = _locate(settings.messages, toml)
    if isinstance(folder, URL):
        raise CatalogError("`messages` works only with a catalog.toml and a folder on this disk.")
    if not folder.is_dir():
        raise CatalogError(f"There is no folder {folder}, which `messages` names.")
    return folder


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


def _settings(text: bytes, name: str) -> CatalogSettings:
    try:
        settings = parse_settings(text.decode())
    except UnicodeDecodeError:
        raise CatalogError(f"{name} cannot be read. Save it as UTF-8 text.") from None
    if not settings.source:
        raise CatalogError(f'{name} names no product file. Add a line: source = "products.csv"')
    return settings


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
    return b"".join(hashlib.sha256(part).digest() for part in parts)
