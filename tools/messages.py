"""Gather every marked message into the catalogue's template.

Usage: python -m tools.messages
"""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from fourinarow.locales.languages import TEMPLATE

PACKAGE = TEMPLATE.parents[1]
SOURCES = [
    ("**.py", "python"),
    ("web/js/**.js", "javascript"),
    ("web/templates/**", "jinja2.ext:babel_extract"),
]
OPTIONS: dict[str, dict[str, object]] = {
    "web/js/**.js": {"parse_template_string": True, "jsx": False},
    "web/templates/**": {"silent": "false"},
}
MARKS = {"N_": None, "_": None, "t": None, "Plural": (1, 2), "tn": (1, 2), "ngettext": (1, 2)}
HEADER = """# Every word that a player of Four in a Row sees or hears. `make messages` writes this.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


def gather(package: Path = PACKAGE) -> Catalog:
    catalogue = Catalog()
    found = extract_from_dir(package, SOURCES, OPTIONS, MARKS, comment_tags=("Translators:",))
    for path, _, message, comments, _ in found:
        place = [(Path(path).as_posix(), 0)]
        catalogue.add(message, locations=place, auto_comments=comments)
    return catalogue


def template_text() -> str:
    """With no date and no line numbers, so that it changes only when a message does."""
    written = io.BytesIO()
    write_po(written, gather(), width=100, omit_header=True, include_lineno=False)
    return HEADER + written.getvalue().decode().rstrip() + "\n"


if __name__ == "__main__":
    TEMPLATE.write_text(template_text(), encoding="utf-8")
