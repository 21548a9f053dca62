import httpx

from fourinarow.server.files import StaticSite


def test_pages_are_compressed_revalidated_and_under_a_policy(server):
    page = httpx.get(f"{server.url}/play/")
    assert page.headers["content-encoding"] == "gzip"
    assert page.headers["cache-control"] == "no-cache"
    assert "default-src 'none'" in page.headers["content-security-policy"]
    again = httpx.get(f"{server.url}/play/", headers={"if-none-match": page.headers["etag"]})
    assert again.status_code == 304


def test_a_missing_slash_is_added_and_the_query_kept(server):
    page = httpx.get(f"{server.url}/play?opponent=human", follow_redirects=True)
    assert page.url == f"{server.url}/play/?opponent=human"


def test_an_unknown_page_leads_home(server):
    page = httpx.get(f"{server.url}/no/such")
    assert page.status_code == 404
    assert 'href="../"' in page.text


def test_the_sites_own_page_answers_for_an_unknown_one():
    site = StaticSite({"404.html": b'<style>a{color:red}</style><a href="{home}">'})
    page = site.respond(None, "a/b/c")
    assert (page.status_code, page.body) == (404, b'<style>a{color:red}</style><a href="../../">')
