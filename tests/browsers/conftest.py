import pytest

from tools.installing import is_ci
from tools.other_browsers import BROWSERS


@pytest.fixture(params=BROWSERS)
def driver(request, monkeypatch):
    browser = BROWSERS[request.param]
    if missing := ", ".join(part.name for part in browser.missing()):
        give_up = pytest.fail if is_ci() else pytest.skip
        give_up(f"{request.param} lacks {missing}: see `python -m tools.other_browsers`")
    # Selenium would otherwise look for drivers, and report its use, on the internet.
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with browser.open() as opened:
        opened.set_window_size(1024, 760)
        yield opened
