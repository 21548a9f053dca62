import os
import subprocess
import sys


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


def complaint(result):
    """The one line that a failed command printed."""
    assert result.returncode != 0
    (line,) = result.stderr.splitlines()
    return line
