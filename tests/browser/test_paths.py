"""Following a path, keeping progress, and reviewing."""

import json
import re
from functools import cache

import pytest
import yaml
from playwright.sync_api import expect

from tests.browser.audit import barriers
from tests.browser.reader import BLOCK_STORAGE, PHONE, go_back
from tests.wiki import ROOT

KEY = "bits-and-priors:progress"
COURSE = "paths/twelve-weeks"
PATHS = sorted(f"paths/{p.stem}" for p in ROOT.glob("docs/paths/*.md"))
BAYES, ENTROPY = "probability/bayes-theorem", "information/entropy"
ELBO, REVIEW = "models/evidence-lower-bound", "reference/review/"
FILE = {"format": "bits-and-priors-progress", "version": 1}
NOTHING = {"path": None, "done": [], "answers": {}}
SHIFTS = """(since) => new Promise((resolve) => {
  const shifted = [];
  new PerformanceObserver((list) => shifted.push(...list.getEntries()
    .filter((entry) => entry.startTime > since)
    .flatMap((entry) => entry.sources)
    .map(({ node }) => node?.outerHTML?.slice(0, 80)),
  )).observe({ type: "layout-shift", buffered: true });
  setTimeout(resolve, 300, shifted);
})"""


def readings(path):
    text = (ROOT / f"docs/{path}.md").read_text()
    return re.findall(r"(?m)^([\w-]+/[\w-]+)(?: \(optional\))?$", text)


@cache
def needs(slug):
    """Every page that `slug` builds on, from the front matter alone."""
    meta = (ROOT / f"docs/{slug}.md").read_text().split("---\n")[1]
    direct = yaml.safe_load(meta)["prerequisites"]
    return set(direct).union(*map(needs, direct))


def store(tab, version=1, **fields):
    tab.goto("notation/")
    text = json.dumps({"version": version, "data": NOTHING | fields})
    tab.evaluate("([key, text]) => localStorage[key] = text", [KEY, text])


def stored(tab):
    return json.loads(tab.evaluate("key => localStorage[key]", KEY))["data"]


def shown(tab, selector):
    return tab.locator(selector).locator("visible=true")


def expect_at(tab, slug):
    expect(tab).to_have_url(re.compile(f"/{slug}/$"))
    tab.wait_for_load_state()


def answer(question, text):
    question.locator("[name=answer]").fill(text)
    question.locator("[name=check]").click()
    expect(question.locator(".reply")).to_have_attribute(
        "data-verdict", re.compile("right|wrong")
    )


def right_answer(question, site):
    deck = json.loads((site / question.get_attribute("data-deck")).read_text())
    variant = int(question.get_attribute("data-variant") or 0)
    return deck["variants"][variant]["answer"]["value"]


def import_file(tab, content):
    with tab.expect_file_chooser() as chooser:
        tab.get_by_text("Import progress", exact=True).click()
    file = {"name": "p.json", "mimeType": "text/plain", "buffer": content}
    chooser.value.set_files(file)
    return tab.locator(".review-report")


@pytest.mark.parametrize("slug", PATHS)
def test_every_step_of_a_path_has_the_right_neighbours(site, slug):
    stops = [slug, *readings(slug), slug]
    for before, here, after in zip(stops, stops[1:], stops[2:], strict=False):
        html = (site / here / "index.html").read_text()
        turns = re.search(f'(?s)turns" data-on="{slug}".*?</nav>', html)[0]
        targets = re.findall('href="(.*?)"', turns)
        assert [(site / here / t).resolve() for t in targets] == [
            (site / s).resolve() for s in (before, after)
        ]


def test_starting_following_and_leaving(tab):
    order = readings(COURSE)
    tab.goto(f"{COURSE}/")
    tab.get_by_text("Start this path").click()
    expect_at(tab, order[0])
    expect(shown(tab, ".path-place")).to_contain_text("Step 1 of")
    tab.check("[data-done]")
    expect(shown(tab, ".path-count")).to_contain_text("1 of")
    tab.keyboard.press("n")
    expect_at(tab, order[1])
    tab.goto("./")
    shown(tab, ".path-continue").get_by_text("Probability density").click()
    expect_at(tab, order[1])

    tab.goto(f"{BAYES}/")
    expect(shown(tab, ".path-place")).to_contain_text("Week 1")
    shown(tab, ".md-footer__link--next").click()
    expect_at(tab, "labs/lost-boat")
    tab.keyboard.press("p")
    expect_at(tab, BAYES)
    shown(tab, ".path-leave").click()
    expect(shown(tab, ".path-bar")).to_have_count(0)
    tab.keyboard.press("n")
    expect_at(tab, "probability/change-of-variables")
    assert stored(tab) == NOTHING | {"done": order[:1]}


def test_opening_a_reading_starts_its_path_and_typing_turns_no_page(tab):
    tab.goto("paths/information-for-machine-learning/")
    tab.locator(".readings").get_by_text("Entropy", exact=True).click()
    expect(shown(tab, ".path-place")).to_contain_text("Step 3 of")
    tab.wait_for_load_state()
    box = tab.locator("[name=answer]").first
    box.press_sequentially("ln(2.5)")
    expect(box).to_have_value("ln(2.5)")


def test_a_reader_on_no_path_loads_nothing_for_it(tab):
    for address in "./", f"{ELBO}/", f"{COURSE}/":
        tab.goto(address, wait_until="networkidle")
        expect(shown(tab, ".path-bar")).to_have_count(0)
    extra = r"assets/(paths?|chain|review|questions)\.js"
    assert not [url for url in tab.requested if re.search(extra, url)]


@pytest.mark.parametrize("path", [None, COURSE])
@pytest.mark.parametrize("width", [360, 1366])
def test_nothing_shifts_when_the_scripts_come_late(tab, path, width):
    tab.set_viewport_size(PHONE | {"width": width})
    store(tab, path=path, done=[BAYES, ENTROPY])
    held = []
    tab.route("**/wiki.js", lambda route: held.append(route))
    for address in "./", f"{BAYES}/", f"{COURSE}/", REVIEW:
        tab.goto(address, wait_until="commit")
        tab.wait_for_selector(".md-footer-meta")
        tab.screenshot()  # the page has been drawn without its script
        # A busy machine may have drawn it half parsed, and so shifted it.
        drawn = tab.evaluate("performance.now()")
        held.pop().continue_()
        tab.wait_for_load_state("networkidle")
        assert tab.evaluate(SHIFTS, drawn) == [], address


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_reader_on_a_path_meets_no_barrier(tab, scheme):
    tab.emulate_media(color_scheme=scheme)
    tab.set_viewport_size(PHONE)
    store(tab, path="paths/bayesian-estimation", done=[BAYES])
    for address in f"{BAYES}/", "paths/bayesian-estimation/", REVIEW:
        tab.goto(address, wait_until="networkidle")
        assert barriers(tab) == [], address


def test_back_and_another_tab_show_the_true_state(tab):
    first, second = readings(COURSE)[:2]
    tab.goto(f"{COURSE}/")
    tab.evaluate("window.kept = true")
    tab.get_by_text("Start this path").click()
    expect_at(tab, first)
    other = tab.context.new_page()
    other.goto(f"{second}/")
    tab.check("[data-done]")
    expect(shown(other, ".path-count")).to_contain_text("1 of")
    other.check("[data-done]")
    expect(shown(tab, ".path-count")).to_contain_text("2 of")
    go_back(tab)
    assert tab.evaluate("window.kept")
    tab.wait_for_function("document.querySelectorAll('li.done').length == 2")
    tab.reload()
    expect(tab.locator(".path-continue").last).to_contain_text("Cumulative")


def test_names_from_another_build_are_kept_and_not_counted(tab):
    answers = {f"{ENTROPY}#gone": {"right": False, "at": 1}}
    store(tab, path="paths/gone", done=["gone/page"], answers=answers)
    tab.goto(f"{ENTROPY}/")
    expect(shown(tab, ".path-bar")).to_have_count(0)
    expect(shown(tab, ".md-footer__link--next")).to_have_count(1)
    tab.check("[data-done]")
    tab.goto(f"{COURSE}/")
    expect(shown(tab, ".path-count")).to_contain_text("1 of")
    tab.goto(REVIEW)
    expect(tab.locator(".review-place")).to_contain_text("from Entropy.")
    assert stored(tab)["done"] == ["gone/page", ENTROPY]
    assert stored(tab)["answers"] == answers


def test_a_newer_record_is_left_alone(tab):
    store(tab, version=2, path=COURSE)
    tab.goto(f"{BAYES}/")
    tab.click("[data-done]")
    expect(tab.locator(".md-dialog")).to_contain_text("newer")
    assert stored(tab) == NOTHING | {"path": COURSE}


def test_pages_work_with_storage_blocked(tab):
    tab.add_init_script(BLOCK_STORAGE)
    tab.goto(f"{COURSE}/")
    tab.click(".path-start a")
    expect(tab.locator(".md-dialog")).to_contain_text("not keeping")
    tab.click(".path-start a")
    expect_at(tab, readings(COURSE)[0])
    tab.check("[data-done]")
    tab.goto(REVIEW)
    expect(tab.locator(".review-place")).to_contain_text("Nothing to review")


@pytest.mark.parametrize("address", [f"{ELBO}/", "reference/map/"])
def test_the_chain_is_whole_and_in_order_less_what_is_done(tab, address):
    store(tab, done=[ENTROPY])
    tab.goto(address)
    chain = tab.locator(f'[data-chain="{ELBO}"]')
    chain.get_by_text("What do I need first?").click()
    wanted = [s for s in readings(COURSE) if s in needs(ELBO) - {ENTROPY}]
    expect(chain).to_contain_text(f"{len(wanted)} pages to read, after the 1")
    links = chain.locator("a").evaluate_all("as => as.map(a => a.pathname)")
    assert links == [f"/wiki/{slug}/" for slug in wanted]
    assert {"divergences/gibbs-inequality", "distributions/gaussian"} < {
        *wanted
    }


def test_review_asks_the_missed_first_and_loads_only_that(tab, site):
    tab.goto(f"{ENTROPY}/")
    count = tab.locator("[data-question]").count()
    questions = tab.locator("[data-question]:has(input[type=text])")
    known, missed = questions.nth(0), questions.nth(1)
    ids = [q.get_attribute("data-question") for q in (known, missed)]
    answer(known, right_answer(known, site))
    answer(missed, "-12345")
    answer(missed, right_answer(missed, site))
    tab.check("[data-done]")
    tab.requested.clear()
    tab.click(".page-done a")
    place, question = tab.locator(".review-place"), tab.locator(".question")
    expect(place).to_contain_text("You missed this one")
    expect(question).to_have_attribute("data-question", ids[1])
    assert sum("assets/questions/" in url for url in tab.requested) == 1
    answer(question, right_answer(question, site))
    assert stored(tab)["answers"][ids[1]]["right"]
    for number in range(2, count + 1):
        tab.click(".review-next")
        expect(place).to_contain_text(f"Question {number} of {count}")
    expect(question).to_have_attribute("data-question", ids[0])
    tab.click(".review-next")
    expect(place).to_contain_text(f"the last of {count}")
    tab.get_by_text("Go round again").click()
    expect(place).to_contain_text("Question 1 of")


def test_an_export_merges_into_another_browser(tab):
    old, new = {"right": True, "at": 1}, {"right": False, "at": 2}
    answers = {"a": old, "b": new, "c": old}
    store(tab, path=COURSE, done=[ENTROPY], answers=answers)
    tab.goto(REVIEW, wait_until="networkidle")
    with tab.expect_download() as download:
        tab.get_by_text("Export progress", exact=True).click()
    content = download.value.path().read_bytes()
    store(tab, done=["gone/page"], answers={"a": new, "b": old, "d": old})
    tab.goto(REVIEW, wait_until="networkidle")
    edited = b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")
    expect(import_file(tab, edited)).to_contain_text("Merged 1 page done")
    expect(tab.locator(".question")).to_be_visible()
    assert stored(tab) == {
        "path": COURSE,
        "done": ["gone/page", ENTROPY],
        "answers": {"a": new, "b": new, "c": old, "d": old},
    }


def test_a_wrong_file_is_refused_with_its_cause(tab):
    def changed(**fields):
        return json.dumps(FILE | NOTHING | fields).encode()

    store(tab, done=[ENTROPY])
    tab.goto(REVIEW, wait_until="networkidle")
    for content, cause in [
        (b"", "empty"),
        (changed()[:-5], "cut short"),
        (b"null", "not a progress file"),
        (changed(version=2), "newer format, version 2"),
        (b'{"cells": []}', "not a progress file"),
        (changed(done="all"), "“done”"),
        (changed(answers={"a": None}), "“answers”"),
        (changed(path=3), "“path”"),
        (changed() + b" " * 10**6, "over 1 MB"),
    ]:
        expect(import_file(tab, content)).to_contain_text(cause)
    assert stored(tab) == NOTHING | {"done": [ENTROPY]}
