import pytest

from tests.browser.audit import BY_COLOUR, BY_SIZE, FAULTS, barriers
from tests.browser.reader import resize
from tests.wiki import ADDRESSES

FRAMES = ["", "information/", "information/entropy/", "labs/lost-boat/"]
# axe gives no verdict on text over a gradient, such as a wide table's shade.
UNFOLD = """
const still = new CSSStyleSheet();
still.replaceSync(`* { transition: none !important; animation: none !important;
                       background-image: none !important }`);
document.adoptedStyleSheets = [still];
document.addEventListener("readystatechange", () => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
});
"""


@pytest.fixture(scope="module", autouse=True)
def unfolded(touring_tab):
    touring_tab.add_init_script(UNFOLD)


@pytest.mark.parametrize("address", ADDRESSES, ids=lambda a: a or "home")
def test_page(frame, address):
    resize(frame, 1366)
    frame.goto(address or "./")
    assert frame.evaluate(FAULTS) == [], "on a desktop"
    resize(frame, 360)
    assert frame.evaluate(FAULTS) == [], "on a phone"
    assert barriers(frame) == [], "light, on a phone"
    frame.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    resize(frame, 1366)
    # Sizes are tightest on a phone, so some pages will do for the desktop's.
    sizes = BY_SIZE if address in ADDRESSES[::6] else []
    assert barriers(frame, BY_COLOUR + sizes) == [], "dark, on a desktop"


@pytest.mark.parametrize("address", FRAMES, ids=lambda a: a or "home")
@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 360)])
def test_what_surrounds_the_pages(tab, address, scheme, width):
    """The header and menus, in the two views that `test_page` leaves."""
    tab.add_init_script(UNFOLD)
    tab.emulate_media(color_scheme=scheme)
    tab.set_viewport_size({"width": width, "height": 800})
    tab.goto(address or "./")
    wanted = "slate" if scheme == "dark" else "default"
    assert tab.get_attribute("body", "data-md-color-scheme") == wanted
    assert tab.evaluate(FAULTS) == []
    assert barriers(tab) == []
