import pytest

from tests.support.commands import complaint, fourinarow


def test_a_port_in_use_gives_one_line(server):
    result = fourinarow("serve", "--no-browser", "--port", server.port)
    assert f"port {server.port} is in use" in complaint(result)


@pytest.mark.parametrize("options", [["--port", "many"], ["--port", "70000"], ["--prot"]])
def test_a_bad_option_gives_one_line(options):
    assert options[0] in complaint(fourinarow("serve", *options))
