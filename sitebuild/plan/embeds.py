"""Turns a page's fences, such as `function` and `figure`, into scripts."""

import re
import sys
from dataclasses import dataclass, replace
from functools import cached_property

from sitebuild.errors import BuildFailure, Mistakes
from sitebuild.plan.blocks import LANGUAGES, options_of
from sitebuild.plan.jobs import Job
from sitebuild.read.pages import Page
from sitebuild.read.snippets.library import Library, file_of
from sitebuild.read.snippets.prompt import closed
from sitebuild.read.snippets.source import free_names
from sitebuild.read.text.outline import Fence, Prose

OPENING = re.compile(r"(?m)^[ >]*(?:`{3,}|~{3,})[^`\n]*$")
KINDS = ("function", "example", "figure", "question", "facts")


@dataclass(frozen=True)
class Embed:
    kind: str
    name: str
    shown: str
    helpers: str  # imports and definitions that `code` needs
    code: str
    job: Job
    alt: str = ""
    frames: Job | None = None
    wanted: tuple[tuple[str, str], ...] = ()  # what `helpers` was made from
    parts: tuple[str, ...] = ()  # the pieces of the script that are shown
    data: tuple[str, ...] = ()  # the constants that an example names
    call: str = ""  # what the editor adds to a function, to print a result

    @cached_property
    def script(self) -> str:
        """What the copy button gives."""
        return closed(f"{self.helpers}\n\n{self.code}".strip())

    @property
    def unshown(self) -> list[int]:
        """The script's lines, counted from 0, that the block does not show."""
        script, shown = f"\n{self.script}", set[int]()
        for part in self.parts:
            first = script.count("\n", 0, script.rindex(f"\n{part}\n"))
            shown.update(range(first, first + part.count("\n") + 1))
        lines = range(self.script.rstrip().count("\n") + 1)
        return [number for number in lines if number not in shown]

    @cached_property
    def packages(self) -> set[str]:
        """What the script imports from outside the standard library."""
        pattern = r"(?m)^ *(?:import (\w+)|from (\w*)[\w.]* import )"
        names = {a or b for a, b in re.findall(pattern, self.script)}
        return names - sys.stdlib_module_names

    @property
    def runs_in_browser(self) -> bool:
        return self.packages <= {"numpy"}


def find_embeds(
    page: Page, library: Library, mistakes: Mistakes
) -> dict[tuple[str, str], Embed]:
    """The page's embeds, by kind and by the names inside the fence."""
    embeds: dict[tuple[str, str], Embed] = {}
    introduced: set[str] = set()
    for fence in page.outline.fences():
        with mistakes.of(page.file):
            if fence.kind in KINDS:
                embeds[fence.key] = _embed(fence, page, library, introduced)
            elif not options_of(fence):
                _require_known(fence, page)
    for block in page.outline.all_blocks():
        if isinstance(block, Prose) and (
            found := OPENING.search(block.source)
        ):
            cause = f"the fence {found[0].strip()!r} is never closed"
            mistakes.add(page.file, cause)
    # An example that the page does not show must still be true.
    for name in library.module(page.module).examples:
        if ("example", name) not in embeds:
            with mistakes.of(page.file):
                embed = example(page.module, name, library, introduced)
                embeds["example", name] = embed
    return embeds


def _require_known(fence: Fence, page: Page) -> None:
    if "exec" in fence.options and fence.kind not in LANGUAGES:
        raise BuildFailure(f"only {', '.join(LANGUAGES)} blocks can be run")
    if page.ordinary:  # its author may show any code without running it
        return
    if (page.slug, fence.kind) == ("reference/other-libraries", "python"):
        return  # needs libraries that the build lacks; a test runs each line
    if fence.kind.lower().startswith(("py", "ipy")):
        raise BuildFailure(
            'Python typed into a page is not tested; mark it exec="on", or '
            f"move it to {file_of(page.module)} and embed it by name"
        )
    if fence.kind not in ("index", "text", "sh", "yaml", "markdown"):
        raise BuildFailure(f"unknown fence {fence.kind!r}; use one of {KINDS}")


def _embed(
    fence: Fence, page: Page, library: Library, introduced: set[str]
) -> Embed:
    kind, name = fence.key
    if kind == "figure" and not fence.caption:
        raise BuildFailure(f"figure {name!r} needs a '/// caption' block")
    match kind:
        case "example":
            embed = example(page.module, name, library, introduced)
        case "function":
            embed = _function(page, name, library)
        case "figure":
            embed = _figure(page, name, library)
        case _:
            module = page.facts if kind == "facts" else page.questions
            embed = _unshown(kind, module, name, library)
    if other := embed.packages - {"numpy", "scipy", "matplotlib"}:
        raise BuildFailure(
            f"{kind} {name!r} imports {sorted(other)}; use NumPy, "
            "SciPy or Matplotlib"
        )
    return embed


def function_names(page: Page, library: Library) -> list[str]:
    """The public functions that this page teaches."""
    names = library.taught.get(page.module, [])
    return [name for name in names if ("function", name) not in page.withheld]


def _function(page: Page, names: str, library: Library) -> Embed:
    wanted = [(library.anywhere(page.module, n), n) for n in names.split()]
    if not wanted:
        raise BuildFailure("a function fence names no snippet")
    sources = [library.definition(*pair).source for pair in wanted]
    script = library.script(wanted)
    start = min(map(script.index, sources))
    job = Job("function", names, script)
    helpers, code = script[:start].strip() + "\n", script[start:]
    shown = "\n\n\n".join(sources)
    embed = Embed("function", names, shown, helpers, code, job)
    return replace(embed, wanted=tuple(wanted), parts=tuple(sources))


def example(
    origin: str, name: str, library: Library, introduced: set[str]
) -> Embed:
    found = library.module(origin).examples.get(name)
    if found is None:
        raise BuildFailure(
            f"unknown snippet {name!r}: "
            f"not in the __test__ of {file_of(origin)}"
        )
    wanted = [(found.borrowed.get(n, origin), n) for n in found.needs]
    constants = {}
    for module, needed in wanted:
        home = library.module(library.home(module, needed))
        constant = home.definitions.get(needed)
        if constant and constant.docstring is None:
            constants[needed] = re.sub(r"(?m)^#.*\n", "", constant.source)
    # The data go last, beside the code, where a reader will edit them.
    wanted.sort(key=lambda pair: pair[1] in constants)
    helpers = library.script(wanted)
    # A short constant is shown above the first example that uses it.
    new = [constants[n] for n in constants if n not in introduced]
    new = sorted((s for s in new if s.count("\n") < 6), key=helpers.find)
    introduced.update(constants)
    shown = "".join(">>> " + s.replace("\n", "\n... ") + "\n" for s in new)
    job = Job("example", name, helpers, found.session)
    shown += found.session.replace("<BLANKLINE>", "")
    embed = Embed("example", name, shown, helpers, found.code, job)
    parts = *new, found.code.strip()
    data = tuple(sorted(constants.values(), key=helpers.find))
    return replace(embed, wanted=tuple(wanted), parts=parts, data=data)


def _figure(page: Page, name: str, library: Library) -> Embed:
    drawing = library.definition(page.figures, name)
    if not drawing.docstring:
        raise BuildFailure(f"figure {name!r} needs a docstring: its alt text")
    wanted = tuple((page.figures, needed) for needed in drawing.needs)
    helpers = library.script(wanted)
    job = Job("figure", name, f"{helpers}\n\n{drawing.source}\n")
    frames = None
    if drawing.sliders:
        # The decorators applied by hand: slider(...)(slider(...)(name)).
        declared = "(".join([*drawing.sliders, name])
        declared += ")" * len(drawing.sliders)
        script = library.script(
            (page.figures, n) for n in free_names(declared)
        )
        frames = Job("frames", name, script, declared)
    code = f"{drawing.source}\n\n\n{name}()\nplt.show()\n"
    alt = " ".join(drawing.docstring.split())
    embed = Embed("figure", name, drawing.source, helpers, code, job, alt)
    parts = (drawing.source,)
    return replace(embed, frames=frames, wanted=wanted, parts=parts)


def _unshown(kind: str, module: str, name: str, library: Library) -> Embed:
    """An embed whose result is on the page, and whose code is not."""
    library.definition(module, name)
    job = Job(kind, name, library.script([(module, name)]))
    return Embed(kind, name, "", "", "", job)
