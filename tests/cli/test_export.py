import pytest

from tests.support.commands import complaint, in_process

pytestmark = pytest.mark.integration


@pytest.mark.slow
def test_an_export_replaces_an_earlier_one_and_leaves_other_files(tmp_path):
    assert in_process("export", tmp_path).returncode == 0
    (tmp_path / "static/0123456789ab").mkdir()
    (tmp_path / "static/book-097c2ed4.bin").touch()
    (tmp_path / "CNAME").write_text("mine")
    assert in_process("export", tmp_path).returncode == 0
    assert len(list(tmp_path.glob("static/*"))) == 1
    assert "MIT License" in (tmp_path / "book-notice.txt").read_text()
    assert (tmp_path / "CNAME").read_text() == "mine"


def test_an_export_never_overwrites_another_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "index.html is there already" in complaint(in_process("export", tmp_path))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_export_to_a_file_gives_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot export" in complaint(in_process("export", tmp_path / "file"))
