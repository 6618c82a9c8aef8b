import pytest

from tests.browser.programs import started_chromium
from tests.hosting import hosted

ONLY_A_FRAME = """document.body.innerHTML =
  '<iframe style="position: fixed; border: 0; visibility: hidden"></iframe>'
"""


@pytest.fixture(scope="package")
def browser(chromium_on_path):
    """Closed before other tests run: printing a book starts Playwright too."""
    with started_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def base_url(site):
    with hosted(site) as url:
        yield url


def new_tab(browser, base_url):
    context = browser.new_context(
        base_url=base_url,
        has_touch=True,
        permissions=["clipboard-read", "clipboard-write"],
    )
    context.set_default_timeout(120_000)
    tab = context.new_page()
    tab.requested, tab.errors = [], []
    context.on("request", lambda request: tab.requested.append(request.url))
    tab.on("pageerror", lambda error: tab.errors.append(error))
    tab.on(
        "console", lambda m: m.type == "error" and tab.errors.append(m.text)
    )
    return tab


def complaints(tab, base_url):
    """Its errors and its requests to third parties, since last asked."""
    ours = base_url, "data:", "blob:"
    found = tab.errors + [u for u in tab.requested if not u.startswith(ours)]
    tab.requested, tab.errors = [], []
    return found


@pytest.fixture
def tab(browser, base_url):
    """A tab that lists its requests, and allows no error or third party."""
    tab = new_tab(browser, base_url)
    yield tab
    tab.context.close()
    assert complaints(tab, base_url) == []


@pytest.fixture(scope="module")
def touring_tab(browser, base_url):
    tab = new_tab(browser, base_url)
    yield tab
    tab.context.close()


@pytest.fixture
def tour(touring_tab, base_url):
    """Like `tab`, but the same for a whole file, and so quicker.

    For tests that visit page after page, and store nothing in the browser.
    """
    yield touring_tab
    assert complaints(touring_tab, base_url) == []


@pytest.fixture
def frame(tour):
    """A hidden frame: its pages are laid out, but never painted."""
    if len(tour.frames) == 1:
        tour.goto("./")
        tour.evaluate(ONLY_A_FRAME)
    return tour.frames[1]
