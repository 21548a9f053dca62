import re
from collections import defaultdict
from pathlib import Path

import fourinarow


def test_no_two_classes_in_the_package_share_a_name():
    package, files = Path(fourinarow.__file__).parent, defaultdict(list)
    for path in package.rglob("*.py"):
        for name in re.findall(r"^class (\w+)", path.read_text(encoding="utf-8"), re.MULTILINE):
            files[name].append(str(path.relative_to(package)))
    assert files["Board"] == ["board.py"]
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}
