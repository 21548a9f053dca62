"""The page's reader of codes is held to the same cases."""

import json
from pathlib import Path

import pytest

from fourinarow.codes import plain_code

CASES = json.loads((Path(__file__).parent / "cases/codes.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("typed", "code"), CASES.items())
def test_a_code_is_read_however_it_was_typed(typed, code):
    assert plain_code(typed) == code
