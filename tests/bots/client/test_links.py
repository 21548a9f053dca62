import pytest

from fourinarow.bots.client.errors import JoinError
from fourinarow.bots.client.links import read_link

ROOM = "http://a.example:81/online/?room=ABCD2345"


@pytest.mark.parametrize(
    "pasted",
    [
        ROOM,
        f" <{ROOM}>.\n",
        f"“{ROOM}”",
        f"{ROOM}&lang=es#top",
        "a.example:81/online?room=abcd-2345",
        "HTTP://A.example:81/online/index.html?lang=es&amp;room=ABCD%202345",
        r"http://a.example:81/online/\?room\=ABCD2345",
    ],
)
def test_a_link_is_read_however_it_was_pasted(pasted):
    link = read_link(pasted)
    assert (str(link), link.sites, link.route) == (ROOM, ["http://a.example:81"], "/rooms/ABCD2345")


@pytest.mark.parametrize(
    ("folder", "paths"),
    [
        ("/es", ["/es", ""]),
        ("/games/four", ["/games/four"]),
        ("/online/four/pt-BR", ["/online/four/pt-BR", "/online/four"]),
    ],
)
def test_the_last_folder_may_be_a_language_or_part_of_the_sites_path(folder, paths):
    link = read_link(f"https://a.example{folder}/tournament/?code=ABCD2345&view=screen")
    assert link.sites == [f"https://a.example{path}" for path in paths]
    assert link.route == "/tournaments/ABCD2345"


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        "ABCD-2345",
        "ftp://a.example/online/?room=A",
        "http://[/",
        "a.example:99999/online?room=A",
    ],
)
def test_anything_else_is_refused_with_an_example(pasted):
    with pytest.raises(JoinError, match="not a link to a room or a tournament"):
        read_link(pasted)


def test_a_link_that_the_shell_cut_short_is_told_to_be_quoted():
    with pytest.raises(JoinError, match="put it in quotes"):
        read_link("http://a.example/online/?lang=es")
