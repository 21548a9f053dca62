import subprocess
import sys

import pytest

from tests.support.commands import complaint

pytestmark = pytest.mark.integration

WITH_LITTLE_MEMORY = """
import resource
from fourinarow.cli import main
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 50 * 2**20,) * 2)
main()"""


@pytest.mark.skipif(sys.platform != "linux", reason="the limit is set as Linux sets it")
@pytest.mark.parametrize(
    "words",
    ["review 4455", "solve 4455", "match easy random --games 2", "play -o perfect --side second"],
)
def test_too_little_memory_for_the_solver_gives_one_line(words):
    command = [sys.executable, "-c", WITH_LITTLE_MEMORY, *words.split()]
    run = subprocess.run(command, input="", capture_output=True, text=True, check=False)
    assert "no room for a table of 64 MB" in complaint(run)
