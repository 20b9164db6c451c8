"""Product files for tests, and short ways to look at what was read."""

import io
import zipfile
from functools import cache
from pathlib import Path
from xml.sax.saxutils import escape

import pytest

from engine.catalog.errors import CatalogError
from engine.ingest.catalog_toml import parse_settings
from engine.ingest.loading import load
from tests.loading import load_path

SAMPLES = Path(__file__).parent / "samples"
SHARED = Path(__file__).parents[4] / "shared" / "catalogs"

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"


def read(data, settings="", **options):
    data = data.encode() if isinstance(data, str) else data
    return load(data, "shop", parse_settings(settings), **options)


def sample(name, settings="", **options):
    return read((SAMPLES / name).read_bytes(), settings, **options)


@cache
def shared(name):
    if not SHARED.is_dir():
        pytest.skip("the real catalogs are not beside the project")
    return load_path(SHARED / name)


def refusal(data, settings="", **options):
    with pytest.raises(CatalogError) as error:
        read(data, settings, **options)
    return str(error.value)


def column(header, *cells):
    """A tab-separated file of named products with this one column."""
    rows = [f"Thing {chr(ord('A') + row)}\t{cell}\n" for row, cell in enumerate(cells)]
    return f"Name\t{header}\n" + "".join(rows)


def products(loaded):
    return [loaded.catalog.product(row) for row in range(len(loaded.catalog))]


def cells(loaded, name):
    return [product.cells.get(name) for product in products(loaded)]


def prices(loaded):
    return cells(loaded, loaded.catalog.price)


def titles(loaded):
    return [product.title for product in products(loaded)]


def asked(loaded):
    return [name for name, attribute in loaded.catalog.attributes.items() if attribute.asked]


def left_out(loaded):
    return {row: gone.reason for gone in loaded.left_out for row in gone.rows.tolist()}


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(sheets, merged=""):
    """Each sheet is a list of rows, or a mapping from addresses such as "B2" to cells."""
    places = range(1, len(sheets) + 1)
    listed = "".join(
        f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in enumerate(sheets, 1)
    )
    links = "".join(
        f'<Relationship Id="r{n}" Type="{_LINKS}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in places
    )
    merges = merged and f'<mergeCells><mergeCell ref="{merged}"/></mergeCells>'
    return zipped(
        {
            "_rels/.rels": f'<Relationships xmlns="{_PACKAGE}"><Relationship Id="r" '
            f'Type="{_LINKS}/officeDocument" Target="xl/workbook.xml"/></Relationships>',
            "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}">'
            f"<sheets>{listed}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{_PACKAGE}">{links}'
            "</Relationships>",
        }
        | {
            f"xl/worksheets/{n}.xml": f'<worksheet xmlns="{_MAIN}"><sheetData>{_sheet(rows)}'
            f"</sheetData>{merges}</worksheet>"
            for n, rows in enumerate(sheets.values(), 1)
        }
    )


def _sheet(rows):
    if isinstance(rows, list):
        rows = {
            f"{chr(ord('A') + x)}{y}": cell
            for y, row in enumerate(rows, 1)
            for x, cell in enumerate(row)
            if cell != ""
        }
    return "".join(
        f'<row><c r="{at}" t="inlineStr"><is><t>{escape(cell)}</t></is></c></row>'
        if isinstance(cell, str)
        else f'<row><c r="{at}"><v>{cell}</v></c></row>'
        for at, cell in rows.items()
    )


def ods(rows, repeats=1):
    def cell(value):
        if isinstance(value, str):
            start = 'office:value-type="string"'
            return f"<table:table-cell {start}><text:p>{value}</text:p></table:table-cell>"
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    start = f'<table:table-row table:number-rows-repeated="{repeats}">'
    body = "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="Tents">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
