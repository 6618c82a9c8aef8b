"""The picker, and the sheet and key that it links to, on the sample wiki."""

import re

import pytest
from playwright.sync_api import expect

from sitebuild.commands.build import build
from tests.browser.programs import started_chromium
from tests.hosting import hosted

PAGE = "docs/sums/double.md"


@pytest.fixture(scope="module")
def browser(chromium_on_path):
    with started_chromium() as browser:
        yield browser


@pytest.fixture
def tab(practice, browser):
    practice.build()
    with hosted(practice.site) as url:
        tab = browser.new_page(base_url=f"{url}reference/exercises/")
        tab.requested, errors = [], []
        tab.on("request", lambda request: tab.requested.append(request.url))
        tab.on("pageerror", lambda error: errors.append(error))
        tab.goto("./")
        yield tab
        tab.close()
    assert not errors


def tick(tab, *names):
    for name in names:
        tab.get_by_role("checkbox", name=name).check()
    return [
        tab.locator(f"[data-view={view}]").evaluate("link => link.href")
        for view in ("sheet", "key")
    ]


def read(tab, link):
    tab.goto(link)
    expect(tab.get_by_role("button", name="Print")).to_be_visible()
    return tab.inner_text("main")


def test_from_the_index_to_a_sheet_and_its_key(tab):
    rows = tab.locator(".picker-row:visible")
    expect(rows).to_have_count(4)
    for name, value, count in [
        ("chapter", "toys", 0),
        ("level", "hard", 1),
        ("kind", "exercise", 2),
    ]:
        tab.select_option(f"[name={name}]", value)
        expect(rows).to_have_count(count)
        tab.select_option(f"[name={name}]", "")
    assert not [u for u in tab.requested if re.search("double|questions/", u)]

    tick(tab, "Twice numeric", "Twice over", "Odd one", "A pair")
    tab.get_by_role("button", name="Read Twice", exact=True).click()
    first = tab.inner_text(".statement p")
    tab.get_by_role("button", name="Another version").click()
    expect(tab.locator(".statement p")).not_to_have_text(first)
    wording = tab.inner_text(".statement p")
    tab.click(".picker-tray summary")
    tab.fill("[name=title]", "<i>Week</i> 1 & more")
    tab.get_by_role("button", name="Move up: A pair").click()
    tab.keyboard.press("Enter")
    links = tick(tab)
    for return_to_it in tab.reload, lambda: tab.goto("./"):
        return_to_it()
        expect(tab.locator(".picker-row :checked")).to_have_count(4)
        assert tick(tab) == links

    tab.requested.clear()
    sheet = read(tab, links[0])
    headings = ["1. ", "2. A pair", "3. Twice over", "4. "]
    assert tab.locator("h2").all_text_contents() == headings
    assert "<i>Week</i> 1 & more" in sheet and wording in sheet
    assert "Count to four" not in sheet and "Secret" not in tab.content()
    assert not tab.locator("a").count()
    assert not [url for url in tab.requested if "solutions" in url]
    tab.wait_for_function("document.images[0].naturalWidth === 40")
    assert "Count to four" in read(tab, f"{links[0]}&hints=1")

    key = read(tab, links[1])
    assert f"Answer: −{2 * int(wording[-3:-1])}" in key
    letter = "ab"[key.index("Three") > key.index("Four")]
    assert f"Answer: ({letter})" in key
    assert "Secretpair" in key and "Secretfour" in key


def test_a_link_outlasts_changes_to_the_wiki(tab, practice):
    link, key = tick(tab, "A pair", "Twice over", "Twice numeric")
    before = read(tab, link)
    practice.edit(PAGE, "### 1.", "### 0. New\n\nNew.\n\n### 1.")
    build(practice.root, practice.site, None, solutions=False)
    with hosted(practice.site) as url:
        link, key = (re.sub(".*/site/", url, old) for old in (link, key))
        assert read(tab, link) == before
        assert read(tab, key).count("does not publish the solution") == 2
    assert practice.published(["secretpair", "secretfour"]) == []


def test_a_link_says_what_has_changed(tab):
    link, _ = tick(tab, "A pair", "Twice over")
    old = re.sub(r"~\w+$", "~gone", link.replace("a-pair", "a-trio"))
    read(tab, old)
    expect(tab.locator("section")).to_contain_text(
        ["not on the site any more", "2. Twice overThis item has been revised"]
    )
    tab.goto(link.replace("v=1", "v=2"))
    expect(tab.get_by_role("status")).to_contain_text("newer version")

    tab.route("**/exercises.json", lambda route: route.abort())
    tab.goto(link)
    expect(tab.get_by_role("status")).to_contain_text("did not load")
    tab.goto("./")
    expect(tab.get_by_role("link", name="1. A pair")).to_be_visible()
