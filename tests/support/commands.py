import io
import os
import subprocess
import sys
from contextlib import chdir
from unittest import mock

import pytest

from fourinarow import cli


def python(*arguments, stdin=None, cwd=None, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=stdin,
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )


def fourinarow(*arguments, **options):
    return python("-m", "fourinarow", *arguments, **options)


def in_process(*arguments, stdin="", cwd=".", **environment):
    """As `fourinarow`, without starting Python again. Signals and descriptors need a process."""
    words = ["fourinarow", *map(str, arguments)]
    given, out, err = (
        io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8") for text in (stdin, "", "")
    )
    with (
        chdir(cwd),
        mock.patch.dict(os.environ, environment),
        mock.patch.multiple(sys, argv=words, stdin=given, stdout=out, stderr=err),
        pytest.raises(SystemExit) as ending,
    ):
        cli.main()
    out.seek(0)
    err.seek(0)
    return subprocess.CompletedProcess(words, ending.value.code or 0, out.read(), err.read())


def complaint(result):
    """The one line that a failed command printed."""
    assert result.returncode != 0
    (line,) = result.stderr.splitlines()
    return line
