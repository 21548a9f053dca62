import pytest
from fastapi.testclient import TestClient

from tests.support.api import refusal


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "http://other.test"}, 403),
        ({"origin": "http://testserver:81"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "same-site"}, 403),
        ({"origin": "http://testserver"}, 204),
        ({"sec-fetch-site": "same-origin"}, 204),
    ],
)
def test_only_same_origin_writes_are_taken(connect, headers, status):
    assert connect().delete("/session", headers=headers).status_code == status


def test_a_large_body_is_refused_with_or_without_a_length(connect):
    client = TestClient(connect().app)  # which sends a body in its parts
    for content in (b" " * 9000, iter([b" " * 5000] * 2)):
        assert "too large" in refusal(client.post("/api/v1/session", content=content), 413)
