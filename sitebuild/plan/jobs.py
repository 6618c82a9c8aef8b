"""One thing to run."""

import re
import sys
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import packages_distributions, version

from sitebuild.cache import LIBRARIES, MAKERS, digest


@dataclass(frozen=True)
class Job:
    """All that a result depends on, but for the files that it reads."""

    kind: str
    name: str
    script: str
    text: str = ""  # an example's session, a slider, or a lab's cells
    values: tuple[tuple[str, str, str], ...] = ()  # text, expression, format
    examples: tuple["Job", ...] = ()
    folder: str = ""  # where it runs, from the wiki's root
    png: bool = False  # draw its figures as PNG rather than SVG

    @cached_property
    def key(self) -> str:
        return digest(self.kind if self.kind in MAKERS else "job", self)


def versions_imported_by(code: str) -> str:
    """A comment that names the other libraries in `code`, as now installed."""
    names = set(re.findall(r"(?m)^[ >]*(?:import|from) (\w+)", code))
    names -= {*sys.stdlib_module_names, *LIBRARIES, "snippets"}
    found = sorted(d for name in names for d in _providers().get(name, []))
    return "".join(f"# {name} {version(name)}\n" for name in found)


_providers = cache(packages_distributions)
