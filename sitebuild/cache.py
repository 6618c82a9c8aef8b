"""Results stored under a digest of everything that made them."""

import hashlib
import json
import pickle
import shutil
import sqlite3
import sys
import zlib
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

import diskcache
from cachetools import LRUCache
from filelock import FileLock

from sitebuild.errors import CacheFailure

Result = TypeVar("Result")
PACKAGE = Path(__file__).parent
MOST_BYTES = 2**31
MOST_IN_MEMORY = 2**13
LIBRARIES = (
    *("numpy", "scipy", "matplotlib", "sympy"),
    *("mkdocs-jupyter", "nbconvert"),
    *("markdown", "pymdown-extensions", "pygments", "markdown-exec"),
    *("mkdocs", "mkdocs-material"),
)
WORKER = ["run/worker.py", "run/reads.py", "run/limits.py", "run/tags.py"]
WORKER += ["run/kinds/drawing.py", "run/kinds/layout.py", "run/kinds/svg.py"]
TYPESETTER, LOCK = "assets/node/typeset.cjs", "assets/node/package-lock.json"
# The build's own files that shape each kind of result.
MAKERS = {
    "module": ["read/snippets/source.py", "read/snippets/prompt.py"],
    "job": WORKER,
    "lab": [*WORKER, "run/kinds/kernel.py"],
    "exec": [*WORKER, "run/kinds/sessions.py"],
    "facts": [*WORKER, "run/kinds/facts.py"],
    "question": [*WORKER, "run/kinds/variants.py"],
    "formula": [TYPESETTER],
    "packages": [LOCK],
    "bundle": [
        "assets/vendor.py",
        "assets/notices.py",
        "assets/node/**/*.*",
        "assets/browser/**/*.*",
        "assets/styles/**/*.css",
    ],
    "deck": [
        *("render/questions.py", "render/typeset.py", "render/macros.py"),
        *("render/tables.py", "render/trees.py"),
        *("run/tags.py", TYPESETTER),
    ],
    "page": ["**/*.py", "assets/node/**/*.*"],
}


def makers(kind: str) -> list[Path]:
    found = {name: sorted(PACKAGE.glob(name)) for name in MAKERS[kind]}
    if lost := [name for name, paths in found.items() if not paths]:
        # A file that has moved must not drop out of the digest unnoticed.
        raise FileNotFoundError(f"cache.MAKERS lists {lost}, matching no file")
    return [path for paths in found.values() for path in paths]


@cache
def _versions() -> str:
    return sys.version + " ".join(map(version, LIBRARIES))


def _mathjax_versions() -> bytes:
    """Not the whole lock file, or any new package would void every formula."""
    packages = json.loads((PACKAGE / LOCK).read_bytes())["packages"]
    ours = {k: v["version"] for k, v in packages.items() if "mathjax" in k}
    return repr(ours).encode()


@cache
def _salt(kind: str) -> bytes:
    # With their paths, since a pickle names the modules of its classes.
    texts = [
        repr((_versions(), MAKERS[kind])).encode(),
        *map(Path.read_bytes, makers(kind)),
    ]
    if TYPESETTER in MAKERS[kind]:
        texts.append(_mathjax_versions())
    return hashlib.sha256(b"\0".join(texts)).digest()


def digest(kind: str, *inputs: object) -> str:
    text = repr((kind, inputs)).encode()
    return hashlib.sha256(_salt(kind) + text).hexdigest()[:24]


@lru_cache(1)
def in_memory(folder: Path) -> LRUCache[str, Any]:
    """The latest results, which under `serve` outlast one build."""
    return LRUCache(MOST_IN_MEMORY)


class Store:
    """A cache on disk, which takes whatever is damaged to be missing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._disk: diskcache.Cache | None = None
        self._recent = in_memory(folder)

    def get(self, key: str) -> Any:
        if key not in self._recent:
            data = self._use(lambda disk: disk.get(key))
            if not isinstance(data, bytes) or data[:4] != _checksum(data[4:]):
                return None
            self._recent[key] = pickle.loads(data[4:])
        return self._recent[key]

    def set(self, key: str, value: object, timeout: int | None = None) -> None:
        """`timeout` is for Jinja, which passes one. Nothing here expires."""
        self.update({key: value})

    def update(self, values: dict[str, Any]) -> None:
        """A transaction, so a killed build leaves no half a result."""

        def write(disk: diskcache.Cache) -> None:
            with disk.transact():
                for key, value in values.items():
                    data = pickle.dumps(value)
                    disk.set(key, _checksum(data) + data)

        self._use(write)
        self._recent.update(values)

    def remember(
        self, inputs: tuple[Any, ...], make: Callable[[], Result]
    ) -> Result:
        key = digest(*inputs)
        result: Result | None = self.get(key)
        if result is None:
            self.set(key, result := make())
        return result

    def _use(self, action: Callable[[diskcache.Cache], Result]) -> Result:
        try:
            try:
                return action(self._open())
            except sqlite3.OperationalError:
                raise  # a full or read-only disk, which is no damage
            except sqlite3.DatabaseError:
                self._disk = None
                shutil.rmtree(self.folder)
                return action(self._open())
        except (sqlite3.Error, OSError) as error:
            raise CacheFailure(self.folder, error) from None

    def _open(self) -> diskcache.Cache:
        if self._disk is None:
            self._disk = diskcache.Cache(self.folder, size_limit=MOST_BYTES)
        return self._disk


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def sealed(folder: Path, make: Callable[[Path], None]) -> Path:
    """The folder as `make` filled it, made afresh if anything has changed."""

    def contents() -> bytes:
        files = sorted(filter(Path.is_file, folder.glob("*/**/*")))
        return _checksum(b"".join(_checksum(f.read_bytes()) for f in files))

    seal = folder / "seal"
    with FileLock(f"{folder}.lock"):
        if not seal.is_file() or seal.read_bytes() != contents():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            seal.write_bytes(contents())
    return folder
