import pytest
from playwright.sync_api import expect

from fourinarow.opponents.ladder import LEVELS
from tests.support.screen import open_game

FACES = {level.art: name for name, level in LEVELS.items()}


@pytest.mark.slow
def test_every_character_cheers_for_the_player_and_never_for_itself(page):
    for art, level in FACES.items():
        open_game(page, level)
        expect(page.locator("#character svg")).to_be_visible()
        parts = ("eyes", "smile", "ponder", "gasp", "grin", "beaming", "cheer", "alert")
        for mood, shown in {
            "thinking": {"eyes", "ponder"},
            "worried": {"eyes", "gasp"},
            "sly": {"eyes", "smile", "alert"},
            "won": {"eyes", "smile"},
            "lost": {"grin", "beaming", "cheer"},
        }.items():
            drawn = page.locator("#character").evaluate(
                """(frame, [mood, parts]) => {
                  frame.dataset.mood = mood;
                  return parts.filter(
                    (part) => getComputedStyle(frame.querySelector(`.${part}`)).display !== "none");
                }""",
                [mood, parts],
            )
            assert set(drawn) == shown, (art, mood)
