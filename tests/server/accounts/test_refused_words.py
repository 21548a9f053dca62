import pytest
from pydantic import ValidationError

from fourinarow.server.accounts.refused_words import is_refused
from fourinarow.server.settings import Settings
from tests.support.api import (
    new_account,
    new_tournament,
    refused,
)
from tests.support.quick_games import new_secret


def test_refused_words_match_whole_words_unless_starred():
    words = "# frog\r\ntoad, *slime*\npond scum  # a phrase\n\n*\n"
    bad = ["TOAD", "BigToad99", "t.o.a.d", "t\N{CYRILLIC SMALL LETTER O}ad", "xslimey", "PondScum"]
    assert [name for name in bad if not is_refused(name, words)] == []
    assert [name for name in ("Toadstool", "frog", "pond", "蛙") if is_refused(name, words)] == []


def test_refused_words_are_found_stretched_in_digits_and_without_their_accents():
    words = "toad, goop, têtard, ano"
    assert [
        name for name in ("Tooooad", "goooop", "t04d", "tetard") if not is_refused(name, words)
    ] == []
    assert [name for name in ("gop", "año", "7040") if is_refused(name, words)] == []


def test_a_file_of_words_in_another_encoding_is_refused_with_what_to_do(tmp_path):
    (tmp_path / "words.txt").write_text("têtard", encoding="cp1252")
    with pytest.raises(ValidationError, match="Save it again as UTF-8"):
        Settings(refused_words=tmp_path / "words.txt")


def test_a_refused_word_is_refused_wherever_a_name_is_given(connect, tmp_path):
    (tmp_path / "words.txt").write_text("toad\n", encoding="utf-8-sig")
    client = connect(refused_words=tmp_path / "words.txt")
    joining = f"/tournaments/{new_tournament(client).json()['code']}/players"
    answers = [
        new_account(client, "Toad"),
        new_tournament(client, "Toad cup"),
        client.post(joining, json={"secret": new_secret(), "nickname": "Toad"}),
        client.post("/rooms", json={"secret": new_secret(), "name": "Toad"}),
    ]
    assert [refused(each)[1] for each in answers] == ["name_refused"] * 3 + ["nickname_refused"]
