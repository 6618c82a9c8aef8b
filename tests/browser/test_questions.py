import json
import math
import re

import pytest
from playwright.sync_api import expect
from scipy import stats

from tests.questions.wording import numbers
from tests.wiki import ROOT, run

ENTROPY = "information/entropy/"
READ = """
const source = require("fs").readFileSync(process.argv[1], "utf8");
import("data:text/javascript," + encodeURIComponent(source)).then((module) => {
  const texts = JSON.parse(require("fs").readFileSync(0));
  const read = texts.map((text) => module.readAnswer(text, "bits"));
  const plain = read.map((r) => [r.values.map(String), r.doubt]);
  console.log(JSON.stringify(plain));
});
"""
CLEAR = {
    0.167: ["0.167", ".167", "0,167", " 16.7% ", "16,7 %", "+0.167", "0.167."],
    1 / 6: ["1/6", "1 / 6", "⅙", "1÷6", "H = 1/6", "1/6 bits", "1/3!", "6^-1"],
    1e-3: ["1e-3", "1E-03", "10^-3", "1 x 10^(-3)", "1×10⁻³", "10**-3"],
    math.log(2): ["ln(2)", "ln 2", "LN2", "-ln(1/2)", "ln(8)/3", "ln(4)-ln2"],
    3: ["3", "3.", "log2(8)", "log₂ 8", "log_2(8)", "√9", "3bits", "≈3 bit"],
    -4: ["-4", "−4", "- 4", "-2^2", "-2²", "2(1-3)", "-2*2", "-8/2"],
    1.5: ["1 1/2", "1½", "1,5", "np.sqrt(2.25)", "exp(ln 1.5)", "1/2+1"],
    1234567: ["1,234,567", "1 234 567"],
    1234.5: ["1,234.5", "1234,5"],
    2 * math.pi * math.e: ["2 pi e", "2πe"],
    math.inf: ["inf", "∞", "Infinity"],
}
UNCLEAR = {
    "1,750": ([1.75, 1750], "comma"),
    "log(2)": ([math.log(2)] * 2, "Which logarithm"),
    "1/2pi": ([math.pi / 2, 1 / (2 * math.pi)], "brackets"),
    "ln 3/2": ([math.log(3) / 2, math.log(1.5)], "brackets"),
    "3 nats": ([], "in bits"),
} | dict.fromkeys(
    ["abc", "1/", "(1", "1 2", "1.2.3", "1, 2", "0/0", "ln(-1)", "1:5", "%"],
    ([], "could not be read"),
)


def read(texts):
    module = ROOT / "sitebuild/assets/browser/typed-answer.js"
    output = run("node", "-e", READ, module, input=json.dumps(texts))
    found = [([*map(float, xs)], doubt) for xs, doubt in json.loads(output)]
    return dict(zip(texts, found, strict=True))


def test_answers_are_read_as_people_type_them():
    expected = {
        text: ([pytest.approx(value)], None)
        for value, texts in CLEAR.items()
        for text in texts
    }
    assert read([*expected]) == expected


def test_what_is_unclear_is_asked_about():
    for text, (values, doubt) in read([*UNCLEAR]).items():
        assert values == pytest.approx(UNCLEAR[text][0]), text
        assert UNCLEAR[text][1] in doubt, text


def answer(question, text):
    question.get_by_role("textbox").fill(text)
    question.get_by_role("textbox").press("Enter")
    return expect(question.locator(".reply"))


def test_a_student_struggles_and_gets_there(tab):
    tab.goto(ENTROPY, wait_until="networkidle")
    assert not [url for url in tab.requested if "question" in url]
    question, seen = tab.locator("#question-spinner"), set()
    for _ in range(3):
        wording = question.locator(".wording").inner_text()
        assert wording not in seen
        seen.add(wording)
        nats = stats.entropy(numbers(wording))
        bits = nats / math.log(2)
        answer(question, "").to_have_text("Type an answer first.")
        answer(question, "p").to_have_attribute("data-verdict", "unread")
        answer(question, "7").to_contain_text("Not yet. Try again")
        answer(question, f"{nats:.3g}").to_contain_text("That is in nats")
        link = question.get_by_role("link", name="Worked example")
        assert link.get_attribute("href").endswith(f"{ENTROPY}#worked-example")
        answer(question, f"{bits * 1.019:.5f}").not_to_contain_text("Right")
        answer(question, f"{bits:.3g}").to_have_text("Right.")
        question.get_by_role("button", name="Show the steps").click()
        result = question.locator(".steps [data-tex]").last
        assert f"{bits:.3g}" in result.get_attribute("data-tex")
        expect(question.locator(".reply")).to_have_text("Right.")
        question.get_by_role("button", name="Another").click()
        expect(question.locator(".steps")).to_be_empty()
        expect(question.locator(".reply")).to_be_empty()
        expect(question.get_by_role("textbox")).to_have_value("")
    assert not [url for url in tab.requested if "python" in url]


def test_no_variant_returns_until_all_have_been_seen(tab):
    tab.goto(ENTROPY)
    question, seen = tab.locator("#question-spinner"), ["0"]
    for _ in range(20):
        question.get_by_role("button", name="Another").click()
        expect(question).to_have_attribute(
            "data-variant", re.compile(rf"^(?!{seen[-1]}$)\d+$")
        )
        seen.append(question.get_attribute("data-variant"))
    assert len(set(seen[:20])) == 20


def test_a_wrong_number_is_told_how_it_differs(tab):
    tab.goto(ENTROPY)
    question = tab.locator("#question-spinner")
    wording = question.locator(".wording").inner_text()
    bits = stats.entropy(numbers(wording), base=2)
    for typed, reply in [
        (-bits, "sign"),
        (bits * 100, "factor of 100"),
        (bits / 10, "decimal point"),
        (bits * math.log10(2), "base 10"),
        (1 / bits, "one over"),
        (bits**2, "the square of"),
    ]:
        answer(question, f"{typed:.4g}").to_contain_text(reply)


def test_a_choice_by_keyboard(tab):
    tab.goto(ENTROPY)
    question = tab.locator("#question-which_is_least_certain")
    for option, reply in [("Source B", "the ceiling"), ("Source A", "Right.")]:
        question.get_by_role("radio", name=option).press("Space")
        tab.keyboard.press("Tab")
        tab.keyboard.press("Enter")
        expect(question.locator(".reply")).to_contain_text(reply)


def test_a_failed_download_is_reported_and_retried(tab):
    tab.context.route("**/questions/*", lambda route: route.abort())
    tab.goto(ENTROPY)
    question = tab.locator("#question-spinner")
    answer(question, "7").to_contain_text("did not load")
    tab.errors.clear()
    tab.context.unroute("**/questions/*")
    answer(question, "7").to_contain_text("Not yet")


def test_in_print_a_question_is_plain(tab):
    tab.goto(ENTROPY)
    tab.emulate_media(media="print")
    expect(tab.locator("#question-spinner .wording")).to_be_visible()
    expect(tab.get_by_text("Source B", exact=True)).to_be_visible()
    assert not tab.locator(".question :is(input, button):visible").count()


def test_the_fold_holds_the_rest_of_the_script(tab):
    tab.goto(ENTROPY)
    for name in ("entropy", "coins"):
        block = tab.locator(f'.snippet[data-name~="{name}"]')
        block.locator(".rest summary").click()
        rest = block.locator(".rest code").inner_text().split("\n")
        shown = block.locator("> pre code").inner_text().split("\n")
        if name == "coins":
            shown = [s[4:] for s in shown if s.startswith((">>>", "..."))]
        script = block.get_attribute("data-copy").split("\n")
        assert [s for s in rest + shown if s] == [s for s in script if s]
        count = sum(map(bool, rest))
        expect(block.locator(".rest summary")).to_contain_text(f" {count} ")
