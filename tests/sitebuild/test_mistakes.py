"""Each mistake fails the build, names file and cause, and spares the site."""

import pytest

from tests.wiki import article

PAGE, OTHER = "docs/toys/half.md", "docs/toys/quarter.md"
CODE, FIGURE = "snippets/toys/half.py", "snippets/figures/toys/quarter.py"
RETURN, VALUE = "return x / DIVISOR", "{{ half(3):.1f }}"
WARN = "import warnings; warnings.warn('careful'); return x"

MISTAKES = {
    "raises": (CODE, RETURN, "return x / 0", "ZeroDivisionError"),
    "warns": (CODE, RETURN, WARN, "UserWarning: careful"),
    "exits": (CODE, RETURN, "raise SystemExit(3)", "SystemExit"),
    "crashes": (CODE, RETURN, "import os; os._exit(9)", "Abnormal"),
    "doctest": (CODE, "True", "False", "doctest 'three' fails"),
    "silent script": (CODE, "print(half(3) > 0)", "half(3) > 0", "print()"),
    "skipped doctest": (CODE, "> 0)", "> 0)  # doctest: +SKIP", "directive"),
    "syntax": (CODE, RETURN, "return x /", "invalid syntax"),
    "hidden state": (CODE, "DIVISOR = 2", "DIVISOR = 2\nDIVISOR += 1", "once"),
    "unshown doctest": (
        CODE,
        '"three":',
        '"two": ">>> 2\\n3", "three":',
        "two",
    ),
    "docstring doctest": (CODE, "Half of x.", ">>> 1", "__test__"),
    "figure raises": (FIGURE, "bar(0,", "nonsense(0,", "AttributeError"),
    "clipped title": (FIGURE, "height", "long " * 30, "runs off"),
    "slider default": (FIGURE, "whole=8", "whole=9", "default"),
    "unknown example": (PAGE, "three\n", "four\n", "unknown snippet 'four'"),
    "unknown function": (PAGE, "half\n`", "halve\n`", "unknown snippet"),
    "unknown figure": (OTHER, "bar\n`", "pie\n`", "unknown snippet 'pie'"),
    "unknown value": (PAGE, "half(3)", "third(3)", "unknown snippet 'third'"),
    "unrounded value": (PAGE, ":.1f", "", "format"),
    "NaN value": (PAGE, "half(3)", "math.nan", "nan"),
    "value without spaces": (PAGE, VALUE, "{{half(3)}}", "with spaces"),
    "typed Python": (PAGE, "```function", "```python", "not tested"),
    "tildes": (PAGE, "See", "~~~python\n1\n~~~\n\nSee", "not tested"),
    "tab": (PAGE, "See", "- A\n\n\t```py\n\t1\n\t```\n\nSee", "not tested"),
    "quoted": (PAGE, "See", "> ```python\n> 1\n> ```\n\nSee", "not tested"),
    "open fence": (PAGE, "See", "```python\n1\n\nSee", "never closed"),
    "huge value": (PAGE, "half(3):.1f", "'x' * 10**7", "limit of 1 MB"),
    "misspelt fence": (PAGE, "```function", "```funtion", "unknown fence"),
    "no caption": (OTHER, "/// caption", "", "caption"),
    "TeX": (PAGE, "$x/2$", r"$\frac{x}{2$", "TeX error"),
    "macro": (PAGE, r"\R", r"\Reals", r"Undefined control sequence \Reals"),
    "macro in text": (PAGE, r"\R", r"\text{\Reals}", r"\Reals"),
    "reference": (PAGE, "$x/2$", r"$\eqref{a}$", "TeX error"),
    "open formula": (PAGE, "$x/2$", "$x/2", "TeX outside"),
    "link": (PAGE, "quarter.md", "third.md", "dead link 'third.md"),
    "anchor": (PAGE, "#picture", "#photo", "dead anchor"),
    "HTML link": (PAGE, "See", '<a href="gone/">See</a>', "dead link"),
    "prerequisite": (OTHER, "toys/half", "toys/third", "'toys/third'"),
    "cycle": (PAGE, "{}", "{toys/quarter: why}", OTHER),
    "front matter": (PAGE, "prerequisites", "prerequisite", "unknown front"),
    "title": (OTHER, "# Quarter", "# Half", "same title"),
    "index": ("docs/index.md", "contents", "folder", "index 'folder'"),
    "path": (
        "docs/index.md",
        "contents",
        "readings toys/quarter toys/half",
        "toys/quarter comes before its prerequisite toys/half",
    ),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake(built, name):
    file, old, new, cause = MISTAKES[name]
    wiki, good = built, built.files()
    wiki.edit(file, old, new)
    report = wiki.failure()
    assert file in report and cause in report
    assert wiki.files() == good
    assert not list(wiki.root.glob(".site*"))


def test_an_endless_block(wiki):
    wiki.build()
    wiki.edit("mkdocs.yml", "time_limit: 60", "time_limit: 1")
    wiki.edit(CODE, ">>> print(", ">>> while True: pass\n        >>> print(")
    report = wiki.failure()
    assert PAGE in report and "1 s time limit" in report


def test_an_import_that_the_cache_could_not_follow(wiki):
    late = "import snippets.toys.half; return half("
    wiki.edit("snippets/toys/quarter.py", "return half(", late)
    assert "cannot be copied" in wiki.failure()


def test_a_page_missing_from_the_navigation(wiki):
    wiki.write("docs/third.md", "---\ndescription: New.\n---\n# Third\n")
    assert "docs/third.md: missing from the nav" in wiki.failure()


def test_a_cached_page_still_has_its_links_checked(wiki):
    wiki.build()
    wiki.edit(OTHER, "## Picture", "## Photo")
    assert f"{PAGE}: dead anchor" in wiki.failure()


def test_a_path_may_assume_a_prerequisite(wiki):
    wiki.edit("docs/index.md", "contents", "readings toys/quarter")
    wiki.edit("docs/index.md", "A sample.", "A sample.\nassumes: [toys/half]")
    wiki.build()
    assert "Halving twice." in wiki.page("")


def test_missing_node_gets_one_line(wiki, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "Install Node 20" in wiki.failure().splitlines()[0]


def test_computed_text_stays_text(wiki):
    wiki.edit(PAGE, VALUE, '{{ "<b>*a*</b> [b](c) " + chr(36) * 2 }}')
    wiki.edit(CODE, "half(3) > 0)\n        True", "'<img>')\n        <img>")
    wiki.edit(PAGE, "Dividing by two.", "Half <i>of</i> it.")
    wiki.build()
    page = wiki.page("toys/half").partition("<article")[2]
    assert "&lt;b&gt;*a*&lt;/b&gt; [b](c) $$" in page and "&lt;img&gt;" in page
    assert "<img" not in page and "<i>" not in wiki.page("toys/half")


def test_trailing_spaces_and_windows_files_are_no_mistake(wiki):
    for page in (PAGE, OTHER, "docs/index.md"):
        wiki.edit(page, "\n", " \r\n")
        wiki.edit(page, "--- \ndescription", "\ufeff--- \r\ndescription")
    wiki.build()
    assert "= 2.50" in wiki.page("toys/quarter")
    assert "<dt><strong>Toys" in wiki.page("")


def test_a_warning_from_mkdocs_spares_the_site_too(wiki):
    wiki.build()
    good = wiki.files()
    wiki.edit("mkdocs.yml", "omitted_files: ignore", "absolute_links: warn")
    wiki.edit("mkdocs.yml", "[index.md,", "[index.md, {Gone: /gone/},")
    assert "absolute path" in wiki.failure()
    assert wiki.files() == good


def test_one_build_reports_every_mistake(wiki):
    wiki.write(
        "docs/toys/eighth.md",
        "---\ndescription: A.\n"
        "prerequisites: {toys/half: a, toys/quarter: b, toys/x: c}\n"
        "---\n# Eighth",
    )
    wiki.edit("docs/index.md", "contents", "readings toys/eighth")
    wiki.edit(FIGURE, "bar(0,", "nonsense(0,")
    wiki.edit(PAGE, r"\R", r"\Reals")
    wiki.edit(PAGE, "quarter.md", "third.md")
    report = wiki.failure()
    for cause in (
        *("its prerequisite toys/half", "its prerequisite toys/quarter"),
        *("unknown prerequisite 'toys/x'", "missing from the nav"),
        *("AttributeError", r"\Reals", "dead link"),
    ):
        assert cause in report


def test_what_an_author_types_reaches_the_reader(wiki):
    wiki.edit(OTHER, "---\ndescription", "\n---\ndescription")
    wiki.edit(OTHER, "# Quarter", "# The <unk> token")
    wiki.edit(OTHER, "One bar.", "From <s> to </s>, in `<b>` and $a<b$.")
    wiki.edit(OTHER, "A quarter", r"For \$5 or $\$6$, a List<int> <i>x</i>")
    wiki.build()
    page = article(wiki.site, "toys/quarter")
    assert page.h1.text.startswith("The <unk> token")
    assert "From <s> to </s>, in <b> and" in page.figcaption.text
    assert "For $5 or" in page.text and "List<int> x" in page.text
    assert page.i.text == "x" and page.find(attrs={"data-tex": r"\$6"})
    assert "The <unk> token" in article(wiki.site, "toys/half").text


def test_stray_copies_are_neither_published_nor_used(wiki):
    for ending in (".md~", ".md.bak", ".md.orig", ".ipynb.BAK"):
        wiki.write(f"docs/toys/half{ending}", "A draft.")
    wiki.write("snippets/toys/a copy.py", "def half(x):\n    return 7.0\n")
    wiki.edit(OTHER, "quarter(10)", "half(10)")
    wiki.edit("docs/index.md", "# Sample", "# Sample\n\n{{ half(1):.2f }}")
    wiki.build()
    assert "0.50" in article(wiki.site, "").text
    assert not list(wiki.site.glob("toys/half.*[!d]"))
    wiki.write("snippets/toys/a_copy.py", "def half(x):\n    return 7.0\n")
    assert "'half' is defined in snippets/toys/a_copy.py" in wiki.failure()
