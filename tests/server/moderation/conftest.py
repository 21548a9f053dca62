import pytest
from typer.testing import CliRunner

from fourinarow.cli import admin as admin_commands
from fourinarow.server.moderation.players import set_moderator
from tests.support.api import sign_up, unlock


@pytest.fixture
def admin(location):
    def run(*words):
        ran = CliRunner().invoke(admin_commands.app, [*map(str, words), "--database", location])
        assert ran.exit_code == 0, ran.exception
        return ran.output

    return run


@pytest.fixture
def teacher(connect, database):
    client = sign_up(connect(), "Teacher")
    public_id = client.get("/session").json()["id"]
    with database.writing() as connection:
        set_moderator(connection, public_id, True)
    return unlock(client)
