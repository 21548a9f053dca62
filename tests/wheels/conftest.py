import fcntl
import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def dist(tmp_path_factory, worker_id, pytestconfig):
    """What `make wheels` builds. The first worker to ask builds it for all."""
    shared = tmp_path_factory.getbasetemp()
    if worker_id != "master":
        shared = shared.parent
    with (shared / "dist.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "dist").exists():
            command = [sys.executable, "-m", "tools.wheels", shared / "building"]
            subprocess.run(command, check=True, cwd=pytestconfig.rootpath)
            (shared / "building").rename(shared / "dist")
    return shared / "dist"
