"""How soon the math is visible on a slow phone, and what a page weighs."""

import random
import statistics
from contextlib import ExitStack, contextmanager
from operator import itemgetter

from sitebuild.outputs.chromium import chromium
from tests.benchmarks.stock import write_stock
from tests.hosting import hosted
from tests.wiki import BIN, CONCEPTS, ROOT, run

TOGETHER = 4
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 750e3 / 8,
}
# The clock stops after the first frame that has every formula and its fonts.
WATCH = """
window.shift = 0;
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });
window.visible = new Promise((resolve) => {
  const look = () => {
    const ready = document.readyState !== "loading"
      && !document.querySelector(".arithmatex:not(:has(mjx-container))")
      && document.documentElement.offsetHeight
      && document.fonts.status === "loaded";
    if (ready) setTimeout(() => resolve(performance.now() / 1000));
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
});
"""
FETCHED = "(address) => performance.getEntriesByName(address).length"
PREFETCHED = """performance.getEntriesByType("resource")
  .some((entry) => entry.name.endsWith("/"))"""


@contextmanager
def slow_phone(browser, slowdown=4, network=NETWORK):
    """A tab, and a list of the bytes of each download that it finishes."""
    phone = {"viewport": {"width": 360, "height": 740}, "is_mobile": True}
    with browser.new_context(**phone) as context:
        tab, sizes = context.new_page(), []
        devtools = context.new_cdp_session(tab)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", network)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        devtools.on(
            "Network.loadingFinished",
            lambda e: sizes.append(e["encodedDataLength"]),
        )
        yield tab, sizes


def settle(tab):
    """Waits for a concept page's last download, which is the next page."""
    tab.wait_for_function(PREFETCHED, polling=100, timeout=120_000)


def follow(tab, link):
    with tab.expect_navigation(wait_until="commit"):
        link.evaluate("link => link.click()")
    return tab.evaluate("visible")


def read_ours(browser, url):
    """Seconds for the page, for Next, and for a link that was previewed."""
    with slow_phone(browser) as (tab, _):
        tab.add_init_script(WATCH)
        tab.goto(url, wait_until="commit")
        first = tab.evaluate("visible")
        settle(tab)
        turned = follow(tab, tab.locator(".md-footer__link--next:visible"))
        link = tab.locator("article a[data-concept]:visible").first
        tab.goto(url)
        settle(tab)
        tab.keyboard.press("Tab")  # so that focus previews a link
        link.focus()
        address = link.evaluate("link => link.origin + link.pathname")
        tab.wait_for_function(FETCHED, arg=address, polling=100)
        return first, turned, follow(tab, link)


def read_stock(browser, url):
    with slow_phone(browser) as (tab, _):
        tab.add_init_script(WATCH)
        tab.goto(url, wait_until="commit")
        seconds = tab.evaluate("visible")
        assert tab.locator("mjx-container").count()
        return seconds


def weigh(browser, url, slugs):
    """For each page, kB until idle and layout shift. They load together."""
    with ExitStack() as stack:
        phones = [stack.enter_context(slow_phone(browser, 1)) for _ in slugs]
        for slug, (tab, _) in zip(slugs, phones, strict=True):
            tab.add_init_script(WATCH)
            tab.goto(f"{url}{slug}/", wait_until="commit")
        for slug, (tab, sizes) in zip(slugs, phones, strict=True):
            settle(tab)
            yield slug, sum(sizes) / 1000, tab.evaluate("shift")


def build_stock(folder, slugs):
    """The other pages keep only their place in the menu, to save time."""
    write_stock(folder, everything=False)
    kept = {folder / f"docs/{slug}.md" for slug in slugs}
    for page in {*folder.glob("docs/**/*.md")} - kept:
        page.write_text("")
    run(BIN / "mkdocs", "build", cwd=folder)
    return folder / "site"


def measure(folder):
    site, weights = folder / "site", []
    run(BIN / "bits-and-priors", "build", site, "--source", ROOT)
    with chromium() as browser, hosted(site) as ours:
        for start in range(0, len(CONCEPTS), TOGETHER):
            weights += weigh(browser, ours, CONCEPTS[start:][:TOGETHER])
        heaviest, size, _ = max(weights, key=itemgetter(1))
        shakiest, _, shift = max(weights, key=itemgetter(2))
        median = statistics.median(size for _, size, _ in weights)
        print(f"{len(weights)} pages, each with the page that it prefetches:")
        print(f"median {median:.0f} kB; most {size:.0f} kB, on {heaviest};")
        print(f"largest layout shift {shift:.3f}, on {shakiest}\n")

        slugs = ["divergences/kl-divergence", heaviest]
        slugs += random.sample(CONCEPTS, 6)
        print("| Page | Ours, s | Stock, s | Ratio | Next | Previewed |")
        with hosted(build_stock(folder / "stock-pages", slugs)) as theirs:
            for slug in slugs:
                rounds = [
                    (
                        *read_ours(browser, f"{ours}{slug}/"),
                        read_stock(browser, f"{theirs}{slug}/"),
                    )
                    for _ in range(3)
                ]
                mine, turned, previewed, other = map(
                    statistics.median, zip(*rounds, strict=True)
                )
                times = f"{mine:.2f} | {other:.1f} | {other / mine:.1f}"
                shares = f"{turned / mine:.2f} | {previewed / mine:.2f}"
                print(f"| {slug} | {times} | {shares} |", flush=True)
        print("\nNext and Previewed are shares of the first page's time.")
