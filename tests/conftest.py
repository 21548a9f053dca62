import gc
import re
import signal

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from fourinarow.web.export import export_site
from fourinarow.web.host import Host
from tests.support.screen import FIXED_SEED, UNHURRIED_CLICKS
from tools.chromium import launch
from tools.local_server import LocalServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # At the usual 700, a tenth of the time goes on collecting garbage.
expect.set_options(timeout=20_000)
# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

ON_A_SECOND_DATABASE = re.compile(r"test_timekeeper.*\[postgresql|test_schemathesis.*\[sqlite")


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if {"playwright", "server", "connect"}.intersection(item.fixturenames):
            item.add_marker("integration")
        if item.get_closest_marker("slow") and ON_A_SECOND_DATABASE.search(item.nodeid):
            item.add_marker("thorough")


def pytest_unconfigure():
    gc.freeze()  # or each worker spends a second collecting garbage on its way out


@pytest.fixture(scope="session")
def export(tmp_path_factory):
    """The folder of an export, which no test changes."""
    folder = tmp_path_factory.mktemp("export")
    export_site(folder, Host())
    return folder


@pytest.fixture(scope="session")
def server():
    with LocalServer() as running:
        yield running


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def device(browser, request):
    """Open a page in a browser with nothing stored. A script error in it fails the test."""
    contexts, errors = [], []

    def open_page(url=None, fixed_seed=True, double_taps=False, **options):
        url = url or request.getfixturevalue("server").url
        defaults = {"service_workers": "block", "viewport": {"width": 640, "height": 400}}
        defaults["reduced_motion"] = "reduce"
        context = browser.new_context(base_url=f"{url}/", **defaults | options)
        context.on("weberror", lambda error: errors.append(error.error))
        if fixed_seed:
            context.add_init_script(FIXED_SEED)
        if not double_taps:
            context.add_init_script(UNHURRIED_CLICKS)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(device):
    return device()
