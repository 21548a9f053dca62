import pytest

from tests.support.api import PASSWORD


@pytest.mark.parametrize(
    ("proxies", "second"), [("127.0.0.1", 201), ("::1, 127.0.0.0/8", 201), ("127.0.0.2", 429)]
)
def test_a_trusted_proxy_is_known_in_its_ipv4_mapped_form(connect, proxies, second):
    client = connect("::ffff:127.0.0.1", sign_ups_per_hour=1, trusted_proxies=proxies)

    def sign_up_from(host):
        body = {"name": f"n{host}", "password": PASSWORD}
        return client.post("/accounts", json=body, headers={"x-forwarded-for": f"192.0.2.{host}"})

    assert [sign_up_from(host).status_code for host in (1, 2)] == [201, second]


@pytest.mark.parametrize(("proxies", "second"), [("", 429), ("192.0.2.0/24", 201)])
def test_forwarded_addresses_are_believed_only_from_a_named_proxy(connect, proxies, second):
    client = connect(sign_ups_per_hour=1, trusted_proxies=proxies)
    statuses = [
        client.post(
            "/accounts",
            json={"name": f"n{n}", "password": PASSWORD},
            headers={"x-forwarded-for": f"198.51.100.{n}"},
        ).status_code
        for n in (1, 2)
    ]
    assert statuses == [201, second]
