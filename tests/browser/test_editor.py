import pytest
from playwright.sync_api import expect

from tests.browser.reader import (
    BLOCK_STORAGE,
    KL,
    PHONE,
    SLOW,
    go_back,
    open_editor,
    run_code,
    type_code,
)
from tests.wiki import CONCEPTS, article, content

FILL_STORAGE = """for (let size = 1 << 23; size; size >>= 1) {
  try { localStorage[size] = "x".repeat(size); } catch {}
}"""


@pytest.fixture
def editing(tab):
    """A tab on the KL page in which Python never arrives, to save time."""
    tab.context.route(
        "**/python-worker.js",
        lambda route: route.fulfill(content_type="text/javascript", body=""),
    )
    tab.goto(KL)
    return tab


def expect_code(tab, code):
    expect(tab.locator(".cm-content")).to_contain_text(code)


def test_an_edit_is_kept_until_reset(editing):
    tab, marked = editing, editing.locator(".run-open", has_text="edited")
    open_editor(tab)
    type_code(tab, "mine = 1")
    tab.click(".run-close")
    tab.reload()
    expect(marked).to_have_count(1)
    open_editor(tab)
    expect_code(tab, "mine = 1")
    expect(tab.locator(".run-edited")).to_contain_text("Kept")

    type_code(tab, "mine = 2")
    tab.goto("notation/")
    go_back(tab)
    tab.reload()
    open_editor(tab)
    expect_code(tab, "mine = 2")

    tab.click(".run-reset")
    expect_code(tab, "kl_divergence")
    tab.reload()
    expect(marked).to_have_count(0)
    assert tab.evaluate("localStorage.length") == 0


@pytest.mark.parametrize(
    "setup", [BLOCK_STORAGE, FILL_STORAGE], ids=["blocked", "full"]
)
def test_without_storage_an_edit_lasts_as_long_as_the_page(editing, setup):
    editing.evaluate(f"() => {{ {setup} }}")
    open_editor(editing)
    type_code(editing, "mine = 1")
    expect(editing.locator(".run-edited")).to_contain_text("cannot keep")
    editing.click(".run-close")
    open_editor(editing)
    expect_code(editing, "mine = 1")


def test_a_newer_record_is_left_alone_and_a_broken_one_replaced(editing):
    open_editor(editing)
    type_code(editing, "mine = 1")
    (key,) = editing.evaluate("Object.keys(localStorage)")
    newer = '{"version":2,"data":{}}'
    for stored, after in [(newer, newer), ("{", None)]:
        editing.evaluate("([k, v]) => localStorage[k] = v", [key, stored])
        editing.reload()
        open_editor(editing)
        expect_code(editing, "kl_divergence")
        type_code(editing, "mine = 2")
        editing.click(".run-reset")
        assert editing.evaluate("k => localStorage.getItem(k)", key) == after


def test_stray_keys_lose_nothing(editing, base_url):
    open_editor(editing)
    editing.locator(".cm-content").press("Control+z")
    expect_code(editing, "kl_divergence")
    editing.keyboard.press("Tab")
    editing.keyboard.type("p./")
    for button in (".run-start", ".run-stop"):
        editing.click(button)
        editing.keyboard.type("p./")
    expect(editing.locator(".run-start")).to_be_focused()
    expect(editing.locator(".search")).to_be_hidden()
    assert editing.url == base_url + KL


def test_running_on_a_phone(tab):
    status, output = tab.locator(".run-status"), tab.locator(".run-output")
    error = output.locator("> :first-child")
    tab.set_viewport_size(PHONE)
    tab.goto(KL)
    open_editor(tab, '[data-kind="function"]:has(#function-kl_divergence)')
    expect(status).to_have_text("Done.", **SLOW)
    expect(output).not_to_be_empty()
    scroller = tab.locator(".cm-scroller")
    assert scroller.evaluate("s => s.scrollWidth <= s.clientWidth")

    tab.locator(".cm-content").press("Control+End")
    tab.keyboard.insert_text("\nprint('\\n' * 50); kl_divergence([9], [1])")
    tab.keyboard.press("Control+Enter")
    expect(error).to_contain_text("ValueError", **SLOW)
    expect(error).to_contain_text("kl_divergence([9], [1])")
    expect(error).to_be_in_viewport(ratio=0.9)

    for code, words in {
        "raise KeyError('<b>bold</b>')": "<b>bold</b>",
        "print(1": "SyntaxError",
        "input('n?')": "Put the value in the code",
        "import scipy.stats": "only NumPy",
        "import matplotlib.pyplot as plt": "matplotlib",
    }.items():
        run_code(tab, code)
        expect(error).to_contain_text(words, **SLOW)
        expect(status).to_have_text("Ended with an error.")

    run_code(tab, "while True: print('flood')")
    expect(output).to_contain_text("[Output cut short.]", **SLOW)
    assert len(output.text_content()) < 21_000
    tab.click(".run-stop")
    expect(status).to_have_text("Stopped.")
    tab.click(".run-close")
    expect(tab.locator("#function-kl_divergence")).to_be_visible()


def test_a_function_shown_away_from_its_page_starts_with_a_call(site):
    block = article(site, "").select_one('[data-kind="function"]')
    assert f"{block['data-name']}(" in block["data-call"]


def test_a_block_that_cannot_run_says_why(site):
    for slug in CONCEPTS:
        for block in content(site, slug).css(".snippet:not(:has(.run-open))"):
            needs = block.css_first(".code-bar span").text().split()[1]
            assert needs.strip(",").lower() in block.attrs["data-copy"], slug
