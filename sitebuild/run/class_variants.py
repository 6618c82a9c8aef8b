"""Draws a class's own variants of some questions."""

import warnings
from collections.abc import Container, Iterable
from itertools import islice
from typing import Any

from sitebuild.errors import BuildFailure
from sitebuild.plan.jobs import Job
from sitebuild.read.classes.sheets import Item
from sitebuild.run.kinds.variants import Variant, variants
from sitebuild.run.project import Project
from sitebuild.run.runner import pool


def class_variants(
    seeds: Iterable[tuple[Item, str]], count: int, project: Project
) -> dict[str, list[Variant]]:
    """Up to `count` for each question. A larger count only adds to them."""
    futures = {}
    for item, seed in seeds:
        job = project.plan(item.page).embeds["question", item.name].job
        public = {variant["wording"] for variant in project.result(job)}
        futures[item.id] = pool(False).schedule(
            _draw, [job, seed, count, public], timeout=project.time_limit
        )
    drawn = {}
    for id, future in futures.items():
        try:
            drawn[id] = future.result()
        except Exception as error:  # the question's own code
            raise BuildFailure(f"{id} failed: {error!r}") from None
    return drawn


def _draw(
    job: Job, seed: str, count: int, public: Container[str]
) -> list[Variant]:
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(job.script, names)
    ask = names[job.name]
    with warnings.catch_warnings(action="error"):
        fresh = (v for v in variants(ask, seed) if v["wording"] not in public)
        # The site may publish all that a multiple-choice question has.
        return list(islice(fresh, count)) or list(variants(ask, seed))
