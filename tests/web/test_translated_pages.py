"""Every page in every language, on the smallest phone."""

import re

import pytest

from fourinarow.locales.languages import language_for, languages, template
from tests.support.access import assert_accessible
from tests.support.tour import TOUR, layout_faults, states

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 320, "height": 568}
TRANSLATED = [each.code for each in languages() if each.file]
CHECKED_BY_AXE = ("ar", "ja")


def english_left(texts, language):
    """English messages, whatever their values, that the language words in another way."""
    lacking = {each for each in texts if each not in language.translations.values()}
    found = []
    for message in template():
        forms = [message.id] if isinstance(message.id, str) else message.id
        translation = language.translations.get(forms[0], "")
        for form in forms:
            words = re.split(r"{\w+}", form)
            if re.search("[a-z]{3}", "".join(words)) and form not in str(translation):
                pattern = re.compile(".+".join(map(re.escape, words)))
                found += filter(pattern.fullmatch, lacking)
    return found


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_page_has_english_or_cut_off_text_or_scrolls_sideways(device, code):
    faults = []
    for stop in TOUR:
        page = device(fixed_seed=False, viewport=SMALL_PHONE)
        for state in states(page, stop, code):
            found = layout_faults(page, [tuple(SMALL_PHONE.values())])
            found += page.evaluate("faults.brokenWords()")
            found += english_left(page.evaluate("faults.allTexts()"), language_for(code))
            faults += [f"{stop}, {state}: {each}" for each in found]
        if code in CHECKED_BY_AXE:
            assert_accessible(page)
        page.context.close()
    assert faults == []


def test_english_is_found_with_its_values_filled_in():
    texts = ["Your turn", "Hop is thinking…", "Hop", "Te toca"]
    assert set(english_left(texts, language_for("es"))) == {"Your turn", "Hop is thinking…"}
