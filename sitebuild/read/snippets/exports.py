"""Keeps snippets/__init__.pyi, the list of public functions, up to date."""

from pathlib import Path

from sitebuild.cache import Store
from sitebuild.errors import BuildFailure, Mistakes
from sitebuild.read.snippets.library import Library, file_of
from sitebuild.read.wiki import cache_folder

HEADER = """\
# Written by each build, and by `make exports`.
# ruff: noqa: E501, I001
# fmt: off
"""


def stub(library: Library) -> str:
    return HEADER + "".join(
        f"from {home.removeprefix('snippets')} import {name} as {name}\n"
        for name, (home, *_) in library.public.items()
    )


def refresh_stub(library: Library, mistakes: Mistakes) -> None:
    """Rewrite it, unless a mistake would leave it short or ambiguous."""
    sound = True
    for module in library.teaching:
        try:
            library.module(module)
        except BuildFailure as error:
            file, sound = file_of(module), False
            mistakes.add(file, error.message.removeprefix(f"{file}: "))
    for name, homes in library.public.items():
        for home in homes if homes[1:] else []:
            files = " and ".join(map(file_of, homes))
            mistakes.add(file_of(home), f"{name!r} is defined in {files}")
            sound = False
    path, text = library.folder / "__init__.pyi", stub(library)
    if sound and path.exists() and path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    found, store = Mistakes(), Store(cache_folder(Path.cwd()) / "store")
    refresh_stub(Library(Path("snippets"), store), found)
    found.report()
