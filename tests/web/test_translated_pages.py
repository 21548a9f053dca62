"""Every page at four sizes in English, German and Arabic, and on a small phone in the rest.

Each commit has time only for a share of the stops in each language.
"""

import functools
import re

import pytest

from fourinarow.locales.languages import language_for, languages, template
from tests.support.access import assert_accessible
from tests.support.api import client_of, sign_up
from tests.support.games import result
from tests.support.profiles import erase_storage
from tests.support.tour import TOUR, layout_faults, states
from tools.chromium import launch
from tools.local_server import LocalServer

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 320, "height": 568}
TRANSLATED = [each.code for each in languages() if each.file]
AT_FOUR_SIZES = ("en", "de", "ar")
FOUR_SIZES = [(1366, 768), (844, 390), (390, 720), (320, 568)]
AT_ONE_SIZE = [code for code in TRANSLATED if code not in AT_FOUR_SIZES]


@pytest.fixture(scope="module")
def browser(playwright):
    """The pinned fonts lack most scripts. This needs the Noto packages that .ci/run installs."""
    with launch(playwright, system_fonts=True) as running:
        yield running


@pytest.fixture
def server():
    """Of its own, so that the leaderboard holds just these names."""
    with LocalServer() as running:
        for name, level in (("Aleksandra", "expert"), ("Christopher", "normal")):
            with client_of(running) as client:
                assert sign_up(client, name).post("/results", json=result(level)).is_success
        yield running


@functools.cache
def english_for(code):
    """Matches each English message, whatever its values, that the language words another way."""
    translations, patterns = language_for(code).translations, []
    for message in template():
        forms = [message.id] if isinstance(message.id, str) else message.id
        for form in forms:
            words = re.split(r"{\w+}", form)
            is_kept = form in str(translations.get(forms[0]))
            if re.search("[a-z]{3}", "".join(words)) and not is_kept:
                patterns.append(".+".join(map(re.escape, words)))
    return re.compile("|".join(patterns))


def english_left(texts, code):
    own = set(map(str, language_for(code).translations.values()))
    return list(filter(english_for(code).fullmatch, set(texts) - own))


@pytest.mark.parametrize("part", ["share", pytest.param("rest", marks=pytest.mark.thorough)])
@pytest.mark.parametrize("code", ["en", *TRANSLATED])
def test_no_page_has_english_or_cut_off_text_or_scrolls_sideways(device, code, part):
    page, faults = device(fixed_seed=False, viewport=SMALL_PHONE, locale=code), []
    has_four_sizes = code in AT_FOUR_SIZES
    sharers = AT_FOUR_SIZES if has_four_sizes else AT_ONE_SIZE
    share = list(TOUR)[sharers.index(code) :: len(sharers)]
    for stop in share if part == "share" else [each for each in TOUR if each not in share]:
        for state in states(page, stop, code):
            found = layout_faults(page, FOUR_SIZES if has_four_sizes else FOUR_SIZES[-1:])
            found += page.evaluate("faults.brokenWords()")
            if code != "en":
                found += english_left(page.evaluate("faults.allTexts()"), code)
            faults += [f"{stop}, {state}: {each}" for each in found]
        if has_four_sizes:
            assert_accessible(page)
        page.context.unroute_all()
        erase_storage(page)
    assert faults == []


def test_english_is_found_with_its_values_filled_in():
    texts = ["Your turn", "Hop is thinking…", "Hop", "Te toca"]
    assert set(english_left(texts, "es")) == {"Your turn", "Hop is thinking…"}
