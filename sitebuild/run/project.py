"""One build: the wiki's sources, with the results of running their code."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from sitebuild.cache import digest
from sitebuild.errors import BuildFailure, Mistakes
from sitebuild.plan.blocks import fill_blocks
from sitebuild.plan.jobs import Job
from sitebuild.plan.plans import Plan, plan_page
from sitebuild.plan.values import fill_values
from sitebuild.read.pages import Page
from sitebuild.read.snippets.library import file_of
from sitebuild.read.text.outline import Fence, replace_fences
from sitebuild.read.wiki import Selection, Wiki
from sitebuild.run.runner import finish_job, start_job
from sitebuild.run.worker import Outcome

# For the next build under `serve`: each page's plan, and all that made it.
_last_plans: dict[str, tuple[object, Plan]] = {}


@dataclass(frozen=True)
class Edition:
    """How this build's site differs from another of the same sources."""

    interactive: bool = False  # sliders and the editor need the plugin
    site_url: str = ""
    with_book: bool = False
    selection: Selection = field(default_factory=Selection)


class Project(Wiki):
    def __init__(
        self,
        root: Path,
        edition: Edition,
        *,
        nav: Any,
        macros: dict[str, str],
        time_limit: float,
    ) -> None:
        super().__init__(root, nav, edition.selection)
        self.edition, self.macros = edition, macros
        self.time_limit = time_limit
        self._plans: dict[str, Plan] = {}
        self._outcomes: dict[Job, Outcome | Future[Outcome] | str] = {}
        self._computed: dict[str, bool] = {}
        self._unplanned: set[str] = set()

    def plan(self, page: Page) -> Plan:
        if page.slug not in self._plans:
            self._plans[page.slug] = self._plan(self.pages[page.slug])
        return self._plans[page.slug]

    def _plan(self, page: Page) -> Plan:
        inputs = page, self.whole[page.slug], self._snippets_stamp
        if page.slug in _last_plans and _last_plans[page.slug][0] == inputs:
            return _last_plans[page.slug][1]
        found = Mistakes()
        plan = plan_page(page.slug, self, found)
        if causes := found.found.get(page.file):
            self.mistakes.add(page.file, *causes)
            self._unplanned.add(page.slug)
        # The jobs of cells and sessions also name what is now installed.
        elif not (page.cells or plan.sessions):
            _last_plans[page.slug] = inputs, plan
        return plan

    @cached_property
    def _snippets_stamp(self) -> str:
        withheld = {s: p.withheld for s, p in self.pages.items() if p.withheld}
        library = self.library
        return digest("page", library.texts, library.teaching, withheld)

    def start(self, jobs: Iterable[Job]) -> list[Future[Outcome]]:
        """Set going those that the cache lacks, and do not wait for them."""
        where = self.store, self.root, self.library.folder, self.time_limit
        running = []
        for job in jobs:
            if job not in self._outcomes:
                self._outcomes[job] = start_job(job, *where)
            if isinstance(future := self._outcomes[job], Future):
                running.append(future)
        return running

    def run(self, jobs: Mapping[Job, Page]) -> None:
        """Run these, noting each failure against the page that wants it."""
        self.start(jobs)
        for job, page in jobs.items():
            if isinstance(future := self._outcomes[job], Future):
                self._outcomes[job] = finish_job(
                    job, future, self.store, self.time_limit
                )
            if isinstance(cause := self._outcomes[job], str):
                self.mistakes.add(page.file, f"{_name(job, page)}: {cause}")

    def compute(self, pages: Iterable[Page]) -> None:
        self.run({job: page for page in pages for job in self.plan(page).jobs})

    def is_computed(self, page: Page) -> bool:
        """Whether all its code ran. If not, `mistakes` says why."""
        if page.slug not in self._computed:
            self.compute([page])
            ran = all(map(self.has_result, self.plan(page).jobs))
            self._computed[page.slug] = ran
        return self._computed[page.slug] and page.slug not in self._unplanned

    def has_result(self, job: Job) -> bool:
        return isinstance(self._outcomes[job], Outcome)

    def outcome(self, job: Job) -> Outcome:
        outcome = self._outcomes[job]
        if not isinstance(outcome, Outcome):
            raise BuildFailure(str(outcome))
        return outcome

    def result(self, job: Job) -> Any:
        return self.outcome(job).value

    def markdown(self, page: Page, part: str | None = None) -> str:
        """The page's text, or a part of it, with its values filled in."""
        text = self._filled(page, page.body if part is None else part)
        return self.without_dead_ends(text, page)

    def _filled(self, page: Page, text: str) -> str:
        if not self.is_computed(page):
            return _without_results(text)
        values: dict[str, str] = {}
        for job in self.plan(page).values:
            values |= self.result(job)
        with self.mistakes.of(page.file):
            text = self._with_facts(page, fill_values(text, values))
            return fill_blocks(text, self.plan(page).sessions, self.result)
        return _without_results(text)

    def _with_facts(self, page: Page, text: str) -> str:
        def table(fence: Fence) -> str | None:
            if fence.kind != "facts":
                return None
            return str(self.result(self.plan(page).embeds[fence.key].job))

        return replace_fences(text, table)


def _name(job: Job, page: Page) -> str:
    if job.kind in ("lab", "exec"):
        return f"{job.kind} {job.name!r}"
    homes = dict.fromkeys(["figure", "frames"], page.figures)
    homes |= {"question": page.questions, "facts": page.facts}
    module = file_of(homes.get(job.kind, page.module))
    return f"{job.kind} {job.name!r} ({module})"


def _without_results(text: str) -> str:
    """Enough of a page whose code failed to check its TeX and links."""
    text = replace_fences(text, lambda f: None if f.kind == "index" else "0")
    return fill_values(text, defaultdict(lambda: "0"))
