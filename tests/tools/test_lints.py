"""Each of the lints on the browser's code refuses what it is there to refuse."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
JS = "src/fourinarow/web/js"

NEW_SCRIPTS = [
    'document.createElement("button").ariaDisabled = "true";',
    'document.querySelector("a")?.ariaLabel;',
    "const { ariaPressed } = document.body;",
    "document.body.showPopover();",
    "AbortSignal.any([]);",
    'URL.canParse("");',
    "Object.groupBy([], String);",
    "Promise.withResolvers();",
    "Array.fromAsync([]);",
    '"".isWellFormed();',
    "new Set().union(new Set());",
    "new Map().keys().toArray();",
    "new Intl.Segmenter();",
    "navigator.userActivation?.isActive;",
    "requestIdleCallback(() => {});",
    "window.requestIdleCallback(() => {});",
    "new Highlight();",
    "/[a--b]/v;",
    'import words from "./words.json" with { type: "json" };',
    "using file = null;",
]
SUPPORTED_SCRIPT = """
[1].findLast(Boolean), structuredClone({ ariaDisabled: 1 }).ariaDisabled, AbortSignal.timeout(1);
// eslint-disable-next-line browsers/supported-api -- without it, nothing is done
navigator.userActivation?.isActive;
"""
NEW_STYLES = [
    "a { b { color: red } }",
    "a { &:hover { color: red } }",
    "a { @media (min-width: 1px) { color: red } }",
    "a:has(b) { color: red }",
    "a:dir(rtl) { color: red }",
    "a { color: light-dark(red, blue) }",
    "a { height: 2lh }",
    "a { backdrop-filter: blur(1px) }",
    "@starting-style { a { color: red } }",
]
SUPPORTED_STYLE = "a:is(:hover) { height: 100dvh; background: color-mix(in srgb, red, tan) }"


@pytest.fixture
def lint(tmp_path):
    """Run a linter with the project's settings on a project that holds only the given files."""
    shutil.copytree(ROOT / "tools/lint", tmp_path / "tools/lint")
    for path in (ROOT / ".browserslistrc", ROOT / "package.json", *ROOT.glob("tsconfig*.json")):
        shutil.copy(path, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")

    def run(linter, files, *options):
        for name, text in files.items():
            (tmp_path / JS / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / JS / name).write_text(text)
        command = [f"node_modules/.bin/{linter}", "--config", f"tools/lint/{linter}.config.js"]
        done = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True)
        return done.returncode, done.stdout or done.stderr

    return run


def test_a_script_may_use_only_what_the_oldest_browsers_have(lint):
    files = {f"pages/{n}.js": f"{text}\nexport {{}};" for n, text in enumerate(NEW_SCRIPTS)}
    files |= {"platform/workers/new.js": "AbortSignal.any([]);", "boot.js": "let modern;"}
    code, output = lint("eslint", files | {"pages/old.js": SUPPORTED_SCRIPT}, "-f", "json", JS)
    found = {each["filePath"].partition(f"{JS}/")[2]: each for each in json.loads(output)}
    assert [text for name, text in files.items() if not found[name]["errorCount"]] == []
    assert [name for name in files if found[name]["fatalErrorCount"]] == ["boot.js"]
    assert found["pages/old.js"]["messages"] == []
    assert code == 1


def test_a_style_may_use_only_what_the_oldest_browsers_have(lint):
    sheet = "\n".join([*NEW_STYLES, SUPPORTED_STYLE])
    code, output = lint("stylelint", {"all.css": sheet}, "-f", "json", f"{JS}/all.css")
    lines = sorted({warning["line"] for warning in json.loads(output)[0]["warnings"]})
    assert [sheet.splitlines()[line - 1] for line in lines] == NEW_STYLES
    assert code == 2


def test_imports_point_one_way(lint):
    refused = {
        ("platform/a", "engine/b"),
        ("engine/a", "records/b"),
        ("records/a", "account/b"),
        ("account/a", "screen/b"),
        ("screen/a", "modes/b"),
        ("screen/a", "views/b"),
        ("modes/a", "views/b"),
        ("views/a", "modes/coach"),
        ("modes/a", "modes/b"),
        ("modes/online/a", "modes/review/b"),
        ("modes/hints", "modes/b"),
        ("modes/a", "pages/b"),
        ("pages/a", "pages/b"),
        ("pages/a", "elsewhere/b"),
        ("pages/a", "screen/missing"),
        ("screen/round", "screen/round"),
    }
    allowed = {
        ("pages/a", "modes/b"),
        ("pages/a", "views/b"),
        ("modes/a", "screen/b"),
        ("modes/online/a", "modes/online/b"),
        ("modes/online/a", "modes/coach"),
        ("screen/a", "engine/b"),
        ("platform/a", "generated/missing"),
    }
    files = {f"{name}.js": "" for pair in refused | allowed for name in pair if "miss" not in name}
    for source, target in refused | allowed:
        files[f"{source}.js"] += f'import "{"../" * source.count("/")}{target}.js";\n'
    _, output = lint("dependency-cruiser", files, "--output-type", "json", JS)
    found = {
        tuple(each[end].removeprefix(f"{JS}/").lstrip("./")[:-3] for end in ("from", "to"))
        for each in json.loads(output)["summary"]["violations"]
    }
    assert found == refused
    assert lint("dependency-cruiser", {}, JS)[0] != 0
