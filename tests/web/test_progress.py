"""Progress that travels, through an account or a file."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.profiles import (
    FIXTURES,
    expect_playing,
    expect_points,
    leave,
    new_name,
    records,
    server_points,
    submit,
    tap,
    win,
)
from tests.support.screen import button, stored, wait_until_kept_offline

pytestmark = pytest.mark.slow

SAVED = (FIXTURES / "progress-1.json").read_text()
SAFARI = 'Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });'


def changed(**fields):
    return json.dumps(json.loads(SAVED) | fields).encode()


def open_my_games(page):
    page.goto("account/")
    expect(page.locator("#points")).not_to_be_empty()


def restore(page, content, answer, reply=None):
    said = page.locator("#keeping [role=alert]")
    said.evaluate("(note) => note.replaceChildren()")
    with page.expect_file_chooser() as chooser:
        tap(button(page, "Restore from a file"))
    chooser.value.set_files({"name": "saved.json", "mimeType": "text/plain", "buffer": content})
    if reply:
        expect(page.get_by_role("dialog")).to_contain_text("saved this file")
        tap(button(page, reply))
    expect(said).to_contain_text(answer)


def save(page):
    with page.expect_download() as download:
        tap(button(page, "Save to a file"))
    expect(page.locator("#keeping [role=alert]")).to_contain_text("in your downloads")
    return download.value.path().read_bytes()


def test_two_devices_merge_progress_made_offline(device):
    devices = {level: device(service_workers="allow") for level in ("easy", "normal")}
    name = new_name()
    for form, (level, page) in zip(("#sign-up", "#sign-in"), devices.items(), strict=True):
        submit(page, form, name)
        wait_until_kept_offline(page)
        page.context.set_offline(True)
        win(page, level, 1)
        # More than one request can take, and than one answer can bring.
        leave(page, {f"puzzle:{level}{number}": {"solved_at": 1} for number in range(210)})
        leave(page, {"daily:2027-03-01": {"misses": len(level), "hints": 0}}, at=len(level))

    for page in [*devices.values(), devices["easy"]]:
        page.context.set_offline(False)
        page.goto("account/", wait_until="networkidle")
    for page in devices.values():
        expect(page.locator("#games li")).to_have_count(2)
        expect_points(page, 40)
        assert len(records(page, "puzzle")) == 420
        assert len(records(page, "played")) == 2
        assert records(page, "daily") == {"2027-03-01": {"misses": len("normal"), "hints": 0}}
        assert {"easy:win", "normal:win"} <= set(records(page, "star"))
    assert server_points(page, name) == 40


def test_progress_goes_by_file_from_a_static_export_to_an_account(device, static_host):
    old, new, name = device(static_host.url), device(), new_name()
    old.goto("./")
    win(old, "easy", 1)
    open_my_games(old)
    restore(old, SAVED.encode(), "added to yours")
    expect_points(old, 40)
    content = save(old)

    submit(new, "#sign-up", name)
    restore(new, content, "Nothing was changed", "Cancel")
    expect(new.locator("#games li")).to_have_count(0)
    for _ in range(2):
        restore(new, content, "added to yours", "Add it")
        expect(new.locator("#games li")).to_have_count(2)
    for kind in ("star", "played", "puzzle", "lesson", "daily"):
        assert records(new, kind) == records(old, kind) != {}
    for _ in range(2):
        tap(button(new, "That was me").first)
    expect(new.locator("#outbox")).to_be_hidden()
    assert server_points(new, name) == 40


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_of_the_first_format_is_restored_whole(page, encoding):
    open_my_games(page)
    restore(page, SAVED.replace("\n", "\r\n").encode(encoding), "added to yours")
    expect_playing(page, "Younger")
    assert json.loads(save(page)) == json.loads(SAVED)


def test_a_bad_file_is_refused_with_its_reason_and_changes_nothing(page):
    open_my_games(page)
    before = stored(page)
    damaged = [b"", b"null", b"[]", b"\x89PNG", SAVED[:-20].encode(), SAVED.encode("utf-16")]
    damaged += [changed(records="text"), changed(records=[]), changed(results=None)]
    damaged += [changed(version=None), changed(format="other")]
    for content in damaged:
        restore(page, content, "not saved progress, or it is damaged")
    restore(page, changed(version=2), "newer version")
    restore(page, b" " * 5_000_001, "over 5 MB")
    assert stored(page) == before


def test_a_files_unreadable_records_are_counted_and_the_rest_are_taken(page):
    game = {"mode": "computer", "level": "easy", "moves": "44", "finished_at": 1}
    faults = [{"finished_at": None}, {"outcome": "toString"}, {"side": "third"}, {"moves": "8"}]
    bad = {f"played:{n}": {"at": 1, "data": game | fault} for n, fault in enumerate(faults)}
    bad |= {"setting:muted": {"at": 1, "data": True}, "star:owl:win": None}
    bad |= {"lesson:undated": {"at": -1, "data": True}}
    good = {"lesson:forks": {"at": 1, "data": True}}
    open_my_games(page)
    content = changed(records=bad | good, results=[None], name="", picture="constructor")
    restore(page, content, "8 records in it could not be read")
    saved = json.loads(save(page))
    assert (saved["records"], saved["results"]) == (good, [])
    assert saved["picture"] != "constructor"


def test_safari_warns_a_guest_once_there_is_something_to_lose(device):
    safari, other = device(), device()
    safari.add_init_script(SAFARI)
    for page in (other, safari):
        page.goto("./")
        expect(page.locator("#who .picture")).not_to_be_empty()
        expect(page.locator("#keep-safe")).to_be_hidden()
        leave(page, {"star:tadpole:win": True})
        page.reload()
        expect(page.locator("#star-count")).to_have_text("★ 1")
    expect(other.locator("#keep-safe")).to_be_hidden()
    expect(safari.locator("#keep-safe")).to_contain_text("seven days")
    tap(safari.get_by_role("link", name="Keep them safe"))
    expect(safari.locator("#safari")).to_be_visible()
    expect(safari.locator("#safari")).to_contain_text("starts empty")

    submit(safari, "#sign-up", new_name(), was_me=True)
    safari.goto("./")
    expect(safari.locator("#star-count")).to_have_text("★ 1")
    expect(safari.locator("#keep-safe")).to_be_hidden()
