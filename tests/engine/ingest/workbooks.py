"""Workbooks for tests, with the marks by which spreadsheets hide rows and columns."""

import io
import struct
import zipfile

from tests.engine.ingest.files import xlsx, zipped


def edited(book, member, change):
    """Returns a packed copy of a zipped workbook with one member changed or added."""
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old:
        members = {name: old.read(name).decode() for name in old.namelist()}
    members[member] = change(members.get(member))
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new:
        for name, text in members.items():
            new.writestr(name, text)
    return data.getvalue()


def marked_xlsx(rows, marks=None, columns="", after="", others=None):
    """`marks` has the attributes of rows by their numbers, and `after` follows the cells."""

    def line(number, row):
        cells = "".join(
            f'<c r="{chr(65 + x)}{number}" t="inlineStr"><is><t>{cell}</t></is></c>'
            for x, cell in enumerate(row)
            if cell != ""
        )
        return f'<row r="{number}" {(marks or {}).get(number, "")}>{cells}</row>'

    body = "".join(line(*pair) for pair in enumerate(rows, 1))
    sheet = f"<worksheet><cols>{columns}</cols><sheetData>{body}</sheetData>{after}</worksheet>"
    return edited(xlsx({"Tents": [], **(others or {})}), "xl/worksheets/1.xml", lambda _: sheet)


def ods_row(row, mark=""):
    start = '<table:table-cell office:value-type="string">'
    cells = "".join(f"{start}<text:p>{cell}</text:p></table:table-cell>" for cell in row)
    return f"<table:table-row {mark}>{cells}</table:table-row>"


def marked_ods(body, styles=""):
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{styles}<office:body><office:spreadsheet>"
            f'<table:table table:name="Tents">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def record(kind, body=b""):
    return struct.pack("<HH", kind, len(body)) + body


def xls_row(number, height=255, flags=0):
    return record(0x208, struct.pack("<H4xH4xI", number - 1, height, flags))


def xls_column(place, width=2000, flags=0):
    return record(0x7D, struct.pack("<HHH2xH2x", place, place, width, flags))


def marked_xls(rows, marks=b""):
    """Writes the least that makes an Excel 97 file. Its texts are shared, and may be long."""
    texts = {text: None for row in rows for text in map(str, row)}
    places = {text: place for place, text in enumerate(texts)}
    shared = record(0xFC, struct.pack("<II", len(texts), len(texts)))
    for text in texts:
        parts = [text[at : at + 8000].encode() for at in range(0, len(text), 8000)]
        shared += record(0x3C, struct.pack("<HB", len(text), 0) + parts[0])
        shared += b"".join(record(0x3C, b"\0" + part) for part in parts[1:])
    cells = b"".join(
        record(0xFD, struct.pack("<HHHI", y, x, 0, places[str(cell)]))
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
    )

    def part(kind, body):
        return record(0x809, struct.pack("<HH12x", 0x600, kind)) + body + record(0x0A)

    def book(start):
        return part(5, record(0x85, struct.pack("<I2xBx", start, 5) + b"Tents") + shared)

    return _compound(book(len(book(0))) + part(0x10, marks + cells))


def _compound(stream):
    end, free = 2**32 - 2, 2**32 - 1
    size = max(8, -(-len(stream) // 512))
    tables = size // 126 + 1
    chain = [*range(1, size), end, end, *[end - 1] * tables]
    listed = [*range(size + 1, size + 1 + tables), *[free] * (109 - tables)]
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H10x8I109I", 62, 3, 0xFFFE, 9, 6, tables, size, 0, 4096, end, 0, end, 0, *listed
    )

    def entry(name, kind, child, start, length):
        said = name.encode("utf-16-le"), len(name) * 2 + 2, kind, free, free, child, start, length
        return struct.pack("<64sHBx3I36xII4x", *said)

    entries = entry("Root Entry", 5, 1, end, 0) + entry("Workbook", 2, free, 0, size * 512)
    table = struct.pack(f"<{len(chain)}I", *chain).ljust(tables * 512, b"\xff")
    return header + stream.ljust(size * 512, b"\0") + entries.ljust(512, b"\0") + table
