"""Read a sheet of an .xlsx file."""

from xml.etree import ElementTree
from zipfile import ZipFile


def rows_in(file, number=1):
    """Text is a str and a number an int. A formula fails the test."""
    with ZipFile(file) as parts:
        texts, sheet = (
            ElementTree.fromstring(parts.read(f"xl/{name}.xml"))
            for name in ("sharedStrings", f"worksheets/sheet{number}")
        )
    assert sheet.find(".//{*}f") is None

    def value(cell):
        number = int(cell.findtext("{*}v"))
        return "".join(texts[number].itertext()) if cell.get("t") == "s" else number

    return [[value(cell) for cell in row] for row in sheet.iterfind(".//{*}row")]
