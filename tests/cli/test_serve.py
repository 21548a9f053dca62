import pytest

from tests.support.commands import complaint, fourinarow


def test_a_port_in_use_gives_one_line(server):
    result = fourinarow("serve", "--no-browser", "--port", server.port)
    assert f"port {server.port} is in use" in complaint(result)


@pytest.mark.parametrize("options", [["--port", "many"], ["--port", "70000"], ["--prot"]])
def test_a_bad_option_gives_one_line(options):
    assert options[0] in complaint(fourinarow("serve", *options))


def test_a_bad_variable_is_named():
    assert "FOURINAROW_WORKERS" in complaint(fourinarow("serve", FOURINAROW_WORKERS="0"))


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("not a database, but long enough to have a header of sorts" * 9)
    before = notes.read_bytes()
    assert "cannot open" in complaint(fourinarow("serve", "--port", 0, "--database", notes))
    assert notes.read_bytes() == before
