import ifaddr
import pytest
from starlette.datastructures import URL

from fourinarow.cli.serve import announce_to_network
from fourinarow.server.games import addresses
from fourinarow.server.settings import Settings


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.5"}
    monkeypatch.setattr(
        addresses.ifaddr,
        "get_adapters",
        lambda: [
            ifaddr.Adapter(f"{{GUID-{index}}}", name, [ifaddr.IP(ip, 24, name)])
            for index, (name, ip) in enumerate(found.items())
        ],
    )
    return found


def site(seen_at, **settings):
    return addresses.site_for_friends(Settings(**settings), URL(seen_at))


def test_an_invitation_uses_an_address_that_a_friend_can_reach():
    at_home = ("http://192.168.1.5:4004", "same_network")
    assert site("http://localhost:4004/x", host="0.0.0.0") == at_home
    assert site("http://192.168.1.5:4004/x", host="0.0.0.0") == at_home
    assert site("https://four.example.org/x") == ("https://four.example.org", None)
    assert site("http://localhost/", public_url="https://example.org/four/").url.endswith("/four")


def test_an_invitation_says_why_a_friend_cannot_reach_it(adapters):
    assert site("http://127.0.0.1:4004/").caveat_code == "only_this_computer"
    adapters.clear()
    assert site("http://127.0.0.1:4004/", host="0.0.0.0").caveat_code == "no_network"


@pytest.mark.parametrize(
    "name", ["VirtualBox Host-Only Ethernet Adapter", "vEthernet (WSL)", "VMware Network Adapter"]
)
def test_a_virtual_adapter_on_windows_is_known_by_its_friendly_name(adapters, name):
    adapters.clear()
    adapters.update({name: "192.168.56.1", "Intel(R) Wi-Fi 6 AX201": "10.0.0.7"})
    assert addresses.home_network_address() == "10.0.0.7"


def test_serving_a_home_network_prints_its_address_and_a_qr_code(capsys):
    announce_to_network(4004)
    printed = capsys.readouterr().out
    assert "http://192.168.1.5:4004/" in printed
    assert printed.count("█") > 100
