"""A download that hangs ends in a message, and can be tried again."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import KL, RUNNABLE, SLOW, open_editor, run_code

# Playwright's clock does not reach a worker.
HURRY = """const atLeisure = self.setTimeout.bind(self);
self.setTimeout = (action, delay) => atLeisure(action, delay / 8);
"""


def stall(tab, pattern):
    """Holds the first request for `pattern` for ever."""
    tab.context.route(pattern, lambda route: None, times=1)


def test_python(tab, site):
    status = tab.locator(".run-status")
    hurried = HURRY + (site / "assets/python-worker.js").read_text()
    tab.context.route(
        "**/python-worker.js",
        lambda route: route.fulfill(
            content_type="text/javascript", body=hurried
        ),
        times=1,
    )
    stall(tab, "**/*.whl")
    tab.goto(KL)
    open_editor(tab)
    expect(status).to_contain_text("stalled. Press Run to try again", **SLOW)
    tab.click(".run-start")
    expect(status).to_have_text("Done.", **SLOW)


def test_running_again_does_not_restart_the_download(tab):
    held = []
    tab.context.route("**/*.whl", lambda route: held.append(route))
    tab.goto(KL)
    with tab.context.expect_event("request", lambda r: ".whl" in r.url):
        open_editor(tab)
    run_code(tab, "print(6 * 7)")
    held[0].continue_()
    expect(tab.locator(".run-output")).to_have_text("42", **SLOW)
    assert len(held) == 1


def test_the_editor(tab):
    tab.clock.install()
    stall(tab, "**/editor.js")
    tab.goto(KL)
    button = tab.locator(RUNNABLE).first.locator(".run-open")
    with tab.expect_request("**/editor.js"):
        button.click()
    expect(button).to_contain_text("Loading")
    tab.clock.fast_forward(20_000)
    expect(button).to_contain_text("Try again")
    open_editor(tab)


@pytest.mark.parametrize("file", ["search.js", "search_index.json"])
def test_search(tab, file):
    tab.clock.install()
    stall(tab, f"**/{file}")
    tab.goto("./")
    with tab.expect_request(f"**/{file}"):
        tab.keyboard.type("/kl")
    tab.clock.fast_forward(20_000)
    expect(tab.locator(".search [role=status]")).to_contain_text("not load")
    tab.keyboard.press("Enter")
    tab.wait_for_url(f"**/{KL}")


def test_a_slider(tab):
    tab.clock.install()
    stall(tab, "**/states/*")
    tab.goto(KL)
    slider = tab.locator(".slider").first
    slider.locator("input").press("End")
    expect(slider).to_contain_text("loading")
    expect(tab.locator(".plot.stale")).to_have_count(1)
    tab.clock.fast_forward(20_000)
    expect(slider).to_contain_text("move it to retry")
    slider.locator("input").press("Home")
    expect(tab.locator(".plot.stale")).to_have_count(0, **SLOW)
    expect(slider).not_to_contain_text("load")
