import re

import pytest
from fastapi import Request
from fastapi.testclient import TestClient

from fourinarow.server.files import StaticSite
from fourinarow.web.assets import SOURCE
from fourinarow.web.pages import PAGES
from fourinarow.web.site import SITE_ROOT


@pytest.fixture
def site(connect):
    return TestClient(connect().app)


@pytest.mark.parametrize(("offered", "used"), [("gzip, br", "br"), ("gzip", "gzip"), ("", None)])
def test_pages_are_compressed_revalidated_and_under_a_policy(site, offered, used):
    page = site.get("/play/", headers={"accept-encoding": offered})
    assert page.headers.get("content-encoding") == used
    assert page.text.startswith("<!doctype html>")
    assert page.headers["cache-control"] == "no-cache"
    assert "default-src 'none'" in page.headers["content-security-policy"]
    again = site.get("/play/", headers={"if-none-match": page.headers["etag"]})
    assert again.status_code == 304


def static_url(site):
    return f"/{re.search(r'static/[0-9a-f]+', site.get('/').text)[0]}"


def test_an_imported_module_has_only_the_headers_that_it_needs(site):
    headers = site.get(f"{static_url(site)}/js/platform/dom.js").headers
    content = {"content-type", "content-length", "content-encoding"}
    assert set(headers) == content | {"cache-control", "vary"}


def test_whatever_can_run_on_its_own_is_under_a_policy(site):
    static = static_url(site)
    workers = [
        f"{static}/{script.parent.relative_to(SOURCE).as_posix()}/{worker}"
        for script in SOURCE.rglob("*.js")
        for worker in re.findall(r'new Worker\w*\(\s*new URL\("([^"]+)"', script.read_text("utf-8"))
    ]
    assert workers
    for url in (*workers, f"{static}/art/pond.svg", "/service-worker.js"):
        answer = site.get(url).raise_for_status()
        assert "default-src 'none'" in answer.headers["content-security-policy"], url
    assert "content-security-policy" in site.get(f"{static}/missing.js").headers


def test_a_missing_slash_is_added_and_the_query_kept(site):
    page = site.get("/play?opponent=human", follow_redirects=True)
    assert page.url.raw_path == b"/play/?opponent=human"


def test_an_unknown_page_leads_home(site):
    page = site.get("/no/such")
    assert page.status_code == 404
    assert 'href="../"' in page.text


def test_the_sites_own_page_answers_for_an_unknown_one():
    site = StaticSite({"404.html": f'<style>a{{color:red}}</style><a href="{SITE_ROOT}">'.encode()})
    scope = {"type": "http", "path": "/a/b/c", "headers": []}
    page = site.respond(Request(scope), "a/b/c")
    assert (page.status_code, page.body) == (404, b'<style>a{color:red}</style><a href="../../">')


@pytest.mark.parametrize("language", ["", "es/"])
def test_only_pages_with_names_are_kept_from_search_engines(site, language):
    answers = {page.name: site.get(f"/{language}{page.path}") for page in PAGES}
    by_header = {name for name, each in answers.items() if "X-Robots-Tag" in each.headers}
    by_tag = {name for name, each in answers.items() if 'content="noindex"' in each.text}
    with_names = {"account", "leaderboard", "me", "moderation", "online", "review", "tournament"}
    assert by_header == by_tag == with_names | {"class", "teach", "whiteboard"}
    assert site.get("/api/v1/leaderboard").headers["X-Robots-Tag"] == "noindex"
