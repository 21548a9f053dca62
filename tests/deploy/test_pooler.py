"""A real PgBouncer, in front of the PostgreSQL of tools/with-postgresql."""

import os
import subprocess
from contextlib import contextmanager, suppress

import httpx
import psycopg
import pytest
from sqlalchemy import make_url

from tests.support.databases import empty_postgresql
from tests.support.hosting import free_port, program
from tests.support.waiting import eventually
from tools.local_server import LocalServer


@contextmanager
def pooled(folder, mode):
    url, port = make_url(empty_postgresql()), free_port()
    (settings := folder / "pgbouncer.ini").write_text(
        f"[databases]\nfour = host={url.host} port={url.port} dbname={url.database} "
        f"user={url.username}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
        f"unix_socket_dir =\nauth_type = any\npool_mode = {mode}\n"
    )
    as_user = ["--user", "nobody"] if os.geteuid() == 0 else []  # It will not run as root.
    address = f"postgresql://{url.username}@127.0.0.1:{port}/four"

    def answers():
        with suppress(psycopg.OperationalError), psycopg.connect(address):
            return True

    with subprocess.Popen([program("pgbouncer"), "--quiet", *as_user, settings]) as pooler:
        try:
            eventually(answers)
            yield address
        finally:
            pooler.kill()


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "status"), [("transaction", 503), ("session", 200)])
def test_a_transaction_pooler_is_named_at_the_start_and_is_ill_health(
    tmp_path, capfd, mode, status
):
    with pooled(tmp_path, mode) as address, LocalServer(database=address) as server:
        assert httpx.get(f"{server.url}/healthz", timeout=60).status_code == status
    lines = [line for line in capfd.readouterr().err.splitlines() if "transaction pooler" in line]
    # The first is from before the web server has given the log its format.
    assert [line.startswith("Database") for line in lines] == [True, False] * (status == 503)
