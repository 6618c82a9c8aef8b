"""What a reader does, for the browser tests."""

from playwright.sync_api import expect

KL = "divergences/kl-divergence/"
PHONE = {"width": 360, "height": 740}
ZOOMED = {"width": 640, "height": 400}  # a laptop at 200%
SLOW = {"timeout": 120_000}
RUNNABLE = '.snippet[data-kind="example"]:has(.run-open)'
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""


def resize(frame, width, height=800):
    frame.evaluate(
        "size => void Object.assign(frameElement, size)",
        {"width": width, "height": height},
    )


def go_back(tab):
    """Back to a page that the back/forward cache kept, which fires no load."""
    with tab.expect_navigation(wait_until="commit"):
        tab.evaluate("history.back()")


def pasted(tab):
    """The clipboard, read as a page on plain http can read it."""
    tab.evaluate("""() => {
      const box = document.createElement("textarea");
      document.body.append(box);
      box.focus({ preventScroll: true });
    }""")
    tab.keyboard.press("Control+v")
    return tab.locator("body > textarea").evaluate(
        "box => (box.remove(), box.value)"
    )


def search(tab, query):
    """The first result, once it has its final address."""
    tab.click(".search-open")
    tab.fill(".search input", query)
    first = tab.locator('.search li:first-child[aria-busy="false"] a')
    expect(first).to_be_visible(**SLOW)
    return first


def open_editor(tab, block=RUNNABLE):
    tab.locator(block).first.locator(".run-open").click()
    expect(tab.locator(".cm-content")).to_be_visible(**SLOW)


def type_code(tab, code):
    tab.locator(".cm-content").press("Control+a")
    tab.keyboard.insert_text(code)


def run_code(tab, code):
    type_code(tab, code)
    tab.click(".run-start")
