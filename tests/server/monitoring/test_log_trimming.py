import json
import os
from pathlib import Path

import pytest

from fourinarow.server import clock
from fourinarow.server.monitoring.log_trimming import trim_log
from fourinarow.server.monitoring.request_log import open_log
from fourinarow.server.settings import Settings


@pytest.fixture
def log(tmp_path, wait):
    wait(0)
    return tmp_path / "requests[1].log"


def write_line(log):
    with open_log(str(log)) as file:
        print(json.dumps({"time": clock.as_datetime(clock.now()).isoformat()}), file=file)
    os.utime(log, (clock.now(), clock.now()))


def days_in(folder):
    return sorted(json.loads(line)["time"] for f in folder.iterdir() for line in f.open())


def test_a_week_of_lines_is_kept_and_no_more(log, wait):
    for _ in range(12):
        wait(clock.DAY)
        trim_log(log)
        write_line(log)
        trim_log(log)
    last_days = [clock.as_datetime(clock.now() - n * clock.DAY).isoformat() for n in range(6)]
    assert days_in(log.parent) == sorted(last_days)
    assert len(log.read_text().splitlines()) == 1


def test_the_hosts_own_files_are_left_alone(log, wait):
    own = [log, log.with_name(f"{log.name}.1"), log.with_name(f"{log.name}.2020-01-01.gz")]
    for file in own:
        file.write_text("notes")
    wait(30 * clock.DAY)
    trim_log(log)
    assert sorted(log.parent.iterdir()) == own


def test_a_file_that_cannot_be_renamed_while_open_is_emptied_instead(log, wait, monkeypatch):
    def as_on_windows(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "rename", as_on_windows)
    write_line(log)
    before = days_in(log.parent)
    wait(clock.DAY)
    trim_log(log)
    assert (log.read_text(), days_in(log.parent)) == ("", before)


def test_only_a_plain_file_is_trimmed(log):
    for destination in ("", "-", os.devnull, "/dev/stdout"):
        assert Settings(request_log=destination).request_log_file is None
    assert Settings(request_log=str(log)).request_log_file == log
