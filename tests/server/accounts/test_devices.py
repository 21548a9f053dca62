"""Wrong passwords from elsewhere do not lock a player out of a device that they have used."""

import pytest
from sqlalchemy import delete, select

from fourinarow.server import clock
from fourinarow.server.accounts import devices
from fourinarow.server.storage.tables import known_devices
from tests.support.api import PASSWORD, sign_in, sign_up


def guess(client, times, name="player"):
    return [sign_in(client, name, "guess").status_code for _ in range(times)]


@pytest.mark.parametrize(
    ("settings", "addresses", "name"),
    [
        ({"guesses_per_name": 1}, [1], "player"),
        ({"guesses_per_name": 1}, range(2, 12), "player"),
        ({"guesses_per_address": 1}, [1], "somebody else"),
    ],
)
def test_no_limit_on_strangers_locks_a_known_device_out(connect, settings, addresses, name):
    tablet = sign_up(connect(**settings))
    tablet.delete("/session")
    for address in addresses:
        guess(connect(f"192.0.2.{address}", **settings), 1, name)
    assert sign_in(connect(**settings)).status_code == 429
    assert sign_in(tablet).status_code == 200


def test_a_known_device_has_its_own_small_allowance(connect):
    tablet, phone = sign_up(connect()), connect()
    sign_in(phone)
    assert guess(tablet, 11) == [401] * 10 + [429]
    assert [sign_in(each).status_code for each in (tablet, phone, connect())] == [429, 200, 200]


def test_a_device_is_known_only_to_those_who_signed_in_on_it(connect, database):
    tablet = sign_up(sign_up(connect(), "ann"), "ben")
    sign_up(connect())
    for name in ("ann", "ben", "player"):
        guess(connect(), 10, name)
    assert [sign_in(tablet, n).status_code for n in ("ann", "ben", "player")] == [200, 200, 429]
    with database.reading() as connection:
        assert len(set(connection.scalars(select(known_devices.c.device_hash)))) == 3


def test_a_device_stays_known_after_a_new_password_but_not_for_ever(connect, wait):
    tablet, phone = sign_up(connect()), connect()
    sign_in(phone)
    phone.put("/account/password", json={"password": PASSWORD, "new_password": PASSWORD})
    for status in (200, 429):
        guess(connect(), 10)
        assert sign_in(tablet).status_code == status
        wait(devices.LIFETIME)


def test_using_a_sign_in_makes_its_device_known(connect, database, wait):
    tablet = sign_up(connect())
    del tablet.cookies["fourinarow-device"]
    with database.writing() as connection:
        connection.execute(delete(known_devices))
    wait(clock.DAY)
    tablet.delete("/session")
    guess(connect(), 10)
    assert sign_in(tablet).status_code == 200


def test_an_account_keeps_only_its_latest_devices(connect, wait, monkeypatch):
    monkeypatch.setattr(devices, "MOST_DEVICES", 2)
    clients = [sign_up(connect()), connect(), connect()]
    for client in clients[1:]:
        wait(1)
        sign_in(client)
    guess(connect(), 10)
    assert [sign_in(client).status_code for client in clients] == [429, 200, 200]
