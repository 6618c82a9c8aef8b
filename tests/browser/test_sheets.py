"""The real wiki's picker and sheets, on a phone."""

import json

from playwright.sync_api import expect

from tests.browser.audit import FAULTS, barriers
from tests.browser.reader import PHONE, SLOW

INDEX = "reference/exercises/"


def test_the_picker_and_its_sheet_are_accessible(tab):
    tab.set_viewport_size(PHONE)
    tab.goto(INDEX)
    tab.fill("[name=words]", "entropy splitting")
    tab.locator(".picker-row:visible input").first.check()
    tab.locator(".picker-row:visible button").first.click()
    tab.wait_for_selector(".statement")
    tab.click(".picker-tray summary")
    sheet = tab.get_attribute("[data-view=sheet]", "href")
    for address in None, sheet, sheet.replace("sheet/", "key/"):
        if address:
            tab.goto(INDEX + address)
            tab.wait_for_selector(".statement")
        assert barriers(tab) == [], address


def test_every_exercise_is_whole_in_a_key(tab, site):
    pages = json.loads((site / "assets/exercises.json").read_text())
    ids = [
        f"q={page['slug']}/{item['anchor']}"
        for page in pages
        for item in page["items"]
        if item["kind"] == "exercise"
    ]
    assert len(ids) > 200
    tab.set_viewport_size(PHONE)
    for start in range(0, len(ids), 50):
        some = ids[start : start + 50]
        tab.goto(f"{INDEX}key/?v=1&hints=1&{'&'.join(some)}")
        expect(tab.locator(".worked")).to_have_count(len(some), **SLOW)
        assert "does not publish" not in tab.text_content("main")
        assert all(
            map(str.strip, tab.locator(".statement").all_text_contents())
        )
        assert tab.evaluate(FAULTS) == []
