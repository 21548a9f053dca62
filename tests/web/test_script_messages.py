from fourinarow.locales.languages import languages
from fourinarow.web.assets import read_assets
from fourinarow.web.script_messages import word_files


def test_words_that_only_pupils_need_are_kept_offline_but_are_no_part_of_a_first_game():
    spanish = next(each for each in languages() if each.code == "es")
    first, rest, _ = word_files(spanish, read_assets()).values()
    title = b'"Make four"'  # of a lesson, which a pupil's Home names
    assert (title in first, title in rest) == (False, True)
