import pytest

from tests.wiki import CONCEPTS, CURRICULUM, article, blocks

PAGES = [*CONCEPTS, "reference/numerical-traps"]
START = "new Worker('assets/python-worker.js', { type: 'module' })"
RUN_ALL = """async (worker, scripts) => {
  const results = {};
  for (const [name, script] of Object.entries(scripts)) {
    let output = "";
    await new Promise((resolve, reject) => {
      worker.onmessage = ({ data: [kind, text] }) => {
        if (kind === "print") output += text;
        if (kind === "error") output += `FAILED: ${text}\\n`;
        if (kind === "end") resolve();
        if (kind === "failed") reject(text);
      };
      worker.postMessage(script);
    });
    results[name] = output.split("\\n").slice(0, -1);
  }
  return results;
}"""


@pytest.fixture(scope="module")
def python(touring_tab):
    touring_tab.goto("./")
    return touring_tab.evaluate_handle(START)


@pytest.mark.usefixtures("tour")
@pytest.mark.parametrize("chapter", [*CURRICULUM, "reference"])
def test_every_runnable_block_prints_what_its_page_shows(
    python, site, chapter
):
    slugs = (slug for slug in PAGES if slug.startswith(chapter))
    runnable = [block for block in blocks(site, *slugs) if block.runnable]
    scripts = {block.title: block.script + block.call for block in runnable}
    outputs = python.evaluate(RUN_ALL, scripts)
    for block in filter(lambda block: block.call, runnable):
        lines = "\n".join(outputs.pop(block.title))
        assert lines and "FAILED" not in lines, f"{block.title}\n{lines}"
    shown = {b.title: b.printed for b in runnable if not b.call}
    assert scripts and outputs == shown


@pytest.mark.parametrize(
    ("slug", "name"),
    [
        ("information/entropy", "coins"),
        ("divergences/kl-divergence", "die"),
        ("divergences/binomial-approximation", "thirty_heads"),
    ],
)
def test_the_first_examples_are_runnable(site, slug, name):
    assert article(site, slug).select(f'[data-name="{name}"] .run-open')
