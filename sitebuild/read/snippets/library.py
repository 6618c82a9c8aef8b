"""Assembles self-contained scripts from the snippet modules.

The build runs these scripts, never the modules, and caches by their text.
So what a reader copies is what ran, and no edit can leave a stale result.
"""

import builtins
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from sitebuild.cache import Store
from sitebuild.errors import BuildFailure
from sitebuild.read.snippets.source import Definition, Module, read_module

# What an inline value may use without its page's module importing it.
AMBIENT = {"np": "import numpy as np", "math": "import math"}


def file_of(module: str) -> str:
    return module.replace(".", "/") + ".py"


class Library:
    """The snippets as they stood when the build began."""

    def __init__(self, folder: Path, store: Store) -> None:
        self.folder, self._store = folder, store
        self._modules: dict[str, Module] = {}
        self.texts: dict[str, str] = {}
        self._unreadable: dict[str, str] = {}
        for path in sorted(folder.rglob("[!_]*.py")):
            parts = path.relative_to(folder.parent).with_suffix("").parts
            # Python could not import "page copy.py", and nor do we.
            if all(map(str.isidentifier, parts)):
                self._load(".".join(parts), path)

    def _load(self, name: str, path: Path) -> None:
        try:
            self.texts[name] = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            self._unreadable[name] = f"save it as UTF-8 ({error})"

    def module(self, name: str) -> Module:
        if name in self._unreadable:
            raise BuildFailure(f"{file_of(name)}: {self._unreadable[name]}")
        if name not in self._modules:
            text = self.texts.get(name, "")
            try:
                self._modules[name] = self._store.remember(
                    ("module", text),
                    lambda: read_module(text),
                )
            except (SyntaxError, ValueError, BuildFailure) as error:
                raise BuildFailure(f"{file_of(name)}: {error}") from None
        return self._modules[name]

    @cached_property
    def taught(self) -> dict[str, list[str]]:
        """The public functions and classes of each module."""
        names = {}
        for module in self.teaching:
            # A module that cannot be read is blamed by the pages that use it.
            with suppress(BuildFailure):
                names[module] = [
                    name
                    for name, found in self.module(module).definitions.items()
                    if found.docstring is not None and name[0] != "_"
                ]
        return names

    @cached_property
    def public(self) -> dict[str, list[str]]:
        """Each of those names, with the modules that define it."""
        homes: dict[str, list[str]] = {}
        for module, names in self.taught.items():
            for name in names:
                homes.setdefault(name, []).append(module)
        return homes

    @cached_property
    def teaching(self) -> list[str]:
        """The modules that hold public functions: snippets.chapter.page."""
        names = sorted([*self.texts, *self._unreadable])
        page = re.compile(r"snippets\.(?!(facts|figures|questions)\.)\w+\.\w+")
        return list(filter(page.fullmatch, names))

    def home(self, module: str, name: str) -> str:
        """The module that defines what `module` calls `name`."""
        found = self.module(module)
        if name in found.borrowed:
            module = found.borrowed[name]
            if name not in self.module(module).definitions:
                raise BuildFailure(f"{file_of(module)} defines no {name!r}")
        return module

    def anywhere(self, module: str, name: str) -> str:
        """Like `home`, but any public function will do as well."""
        module = self.home(module, name)
        found = self.module(module)
        if name in found.definitions or name in found.imports:
            return module
        first, *others = self.public.get(name, [module])
        if others:
            files = " and ".join(map(file_of, [first, *others]))
            raise BuildFailure(f"{name!r} is defined in {files}")
        return first

    def definition(self, module: str, name: str) -> Definition:
        definitions = self.module(self.home(module, name)).definitions
        if name not in definitions:
            raise BuildFailure(
                f"unknown snippet {name!r}: not in {file_of(module)}"
            )
        return definitions[name]

    def script(self, wanted: Iterable[tuple[str, str]]) -> str:
        """Imports and definitions for each (module, name), helpers first."""
        imports: set[str] = set()
        sources: list[str] = []
        homes: dict[str, str] = {}

        def add(module: str, name: str) -> None:
            module = self.home(module, name)
            found = self.module(module)
            if name in found.imports:
                imports.add(found.imports[name])
            elif name not in found.definitions and name in AMBIENT:
                imports.add(AMBIENT[name])
            elif name in found.definitions or not hasattr(builtins, name):
                definition = self.definition(module, name)
                if name not in homes:
                    homes[name] = module
                    for needed in definition.needs:
                        add(module, needed)
                    sources.append(definition.source)
                elif homes[name] != module:
                    raise BuildFailure(
                        f"{file_of(module)} and {file_of(homes[name])} both "
                        f"define {name!r}, and one script needs both"
                    )

        for module, name in wanted:
            add(module, name)
        header = sorted(imports, key=lambda line: (line[0] == "f", line))
        script = "\n".join(header)
        for before, source in zip(["\n", *sources], sources, strict=False):
            short = "\n" not in before and "\n" not in source
            script += ("\n" if short else "\n\n\n") + source
        if hidden := re.search(
            r"(?m)^ *(from|import) (snippets|\.).*", script
        ):
            raise BuildFailure(
                f"{hidden[0].strip()!r} cannot be copied; write 'from "
                "snippets.chapter.page import name' at the top of the module"
            )
        return script.strip() + "\n"
