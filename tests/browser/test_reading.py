import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.reader import KL, PHONE, ZOOMED, go_back
from tests.wiki import CONCEPTS, content


def test_nothing_heavy_loads_until_it_is_wanted(tab):
    tab.goto(KL, wait_until="networkidle")
    heavy = ("search", "editor", "python", "states")
    assert not [url for url in tab.requested if any(h in url for h in heavy)]


def test_without_javascript_the_still_figure_stands_alone(browser, base_url):
    with browser.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.goto(base_url + KL)
        expect(tab.locator("figure:has(.slider) .plot > svg")).to_be_visible()
        expect(tab.locator(".slider")).to_be_hidden()
        expect(tab.locator(".run-open").first).to_be_hidden()


def test_a_screen_reader_gets_every_formula(tab):
    tab.goto("notation/")
    devtools = tab.context.new_cdp_session(tab)
    nodes = devtools.send("Accessibility.getFullAXTree")["nodes"]
    roles = [node["role"]["value"] for node in nodes if not node["ignored"]]
    assert roles.count("MathMLMath") == tab.locator("[data-tex]").count() > 50


def expect_scheme(tab, scheme):
    expect(tab.locator("body")).to_have_attribute(
        "data-md-color-scheme", scheme
    )


def test_the_scheme_follows_the_system_until_the_reader_chooses(tab):
    tab.goto(KL)
    tab.emulate_media(color_scheme="dark")
    expect_scheme(tab, "slate")
    tab.reload()
    expect_scheme(tab, "slate")
    tab.get_by_label("Switch to the light scheme").click()
    tab.goto("notation/")
    expect_scheme(tab, "default")
    # Switching back to the system's scheme follows the system again.
    tab.get_by_label("Switch to the dark scheme").click()
    go_back(tab)
    expect_scheme(tab, "slate")
    assert tab.evaluate("localStorage['bits-and-priors:scheme']") is None


IN_SIGHT = """() => {
  const box = document.activeElement.getBoundingClientRect();
  const top = document.elementFromPoint(box.x + 8, box.y + box.height / 2);
  return document.activeElement.contains(top);
}"""


@pytest.mark.parametrize("size", [ZOOMED, {"width": 1366, "height": 800}])
def test_tabbing_through_the_header_opens_nothing(tab, size):
    tab.set_viewport_size(size)
    tab.goto(KL)
    labels = []
    for _ in range(6):
        tab.keyboard.press("Tab")
        labels.append(tab.evaluate("document.activeElement.ariaLabel"))
        tab.wait_for_function(IN_SIGHT, timeout=5000)
    assert "Search" in labels and ("Menu" in labels) == (size == ZOOMED)
    expect(tab.locator(".search")).to_be_hidden()


def test_the_drawer_by_keyboard(tab):
    tab.set_viewport_size(PHONE)
    tab.goto(KL)
    menu, drawer = tab.get_by_label("Menu"), tab.locator(".md-nav--primary")
    expect(drawer.get_by_role("link")).to_have_count(0)
    menu.press("Enter")
    expect(menu).to_have_attribute("aria-expanded", "true")
    expect(drawer.locator(":focus")).to_have_text("KL divergence")
    for _ in range(4):
        expect(drawer.locator(":focus")).to_have_count(1)
        tab.wait_for_function(IN_SIGHT, timeout=5000)
        tab.keyboard.press("Tab")
    drawer.locator(".md-nav__title:visible").press("Enter")
    expect(drawer.get_by_role("link", name="Notation")).to_be_visible()
    expect(drawer.locator(":focus")).to_be_visible()
    tab.keyboard.press("Escape")
    expect(menu).to_be_focused()
    expect(drawer.get_by_role("link")).to_have_count(0)


def test_the_contents_mark_the_section_being_read(tab):
    tab.goto(f"{KL}#properties")
    marked = tab.locator(".md-sidebar--secondary .md-nav__link--active")
    expect(marked).to_have_text("Properties")


def test_a_link_opens_its_proof_each_time(tab):
    tab.goto(KL)
    link = tab.locator('article a[href^="#proof-"]').first
    proof = tab.locator(link.get_attribute("href"))
    for _ in range(2):
        link.click()
        expect(proof.locator("p").first).to_be_in_viewport()
        proof.locator("summary").click()
        expect(proof.locator("p").first).to_be_hidden()


def test_a_link_that_promises_a_proof_points_at_one(site):
    proofs, promises = set(), []
    for slug in CONCEPTS:
        page = content(site, slug)
        proofs |= {f"/{slug}/#{p.id}" for p in page.css('[id^="proof-"]')}
        promises += [
            (slug, urljoin(f"/{slug}/", link.attrs["href"]))
            for link in page.css("a")
            if re.search(r"\bpro(of|ved)", link.text())
        ]
    assert proofs and promises
    for slug, target in promises:
        better = target.replace("#", "#proof-")
        assert better not in proofs, f"{slug}: link to {better} instead"
