"""Builds beside the destination, and moves the site in once it is whole.

Only files that a build wrote are ever replaced or removed. The destination
and all else in it stay as they are, down to empty folders and modes.
"""

import filecmp
import hashlib
import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from filelock import FileLock
from mkdocs.utils import write_file

from sitebuild.errors import BuildFailure
from sitebuild.read.litter import is_litter

# Marks a folder as ours, and lists the files in it that we wrote.
MANIFEST = ".bits-and-priors"
COURSE_MARK = ".course"  # an empty file in a course's site
# What GitHub puts in a repository that has no site yet.
STARTERS = {"CNAME", "LICENSE", "README.md"}


def _is_plain(path: Path) -> bool:
    """Whether it is a file or free for one, with no link on the way to it."""
    blocked = path.is_dir() or any(map(Path.is_file, path.parents))
    return path.resolve() == path and not blocked


def _holds(path: str, data: bytes) -> bool:
    with suppress(OSError), open(path, "rb", buffering=0) as file:
        return file.read() == data
    return False


class Output:
    def __init__(self, destination: Path, manifest: str = MANIFEST) -> None:
        self.manifest = manifest  # each kind of output has its own
        self.destination = destination = destination.resolve()
        self.new = destination.with_name(f".{destination.name}.new")
        # Two builds into one folder take turns.
        name = hashlib.sha256(bytes(destination)).hexdigest()[:16]
        self.lock = FileLock(Path(gettempdir()) / f"bits-and-priors-{name}")

    def stage(self, whole: bool = False) -> Path:
        """An empty folder in which to build the next site.

        Unless it must hold the `whole`, `put` leaves out what is unchanged.
        """
        self.lock.acquire()
        self.whole = whole
        self.unchanged: set[str] = set()
        self._require_ours(self.destination)
        self._discard_staged()
        self.new.mkdir(parents=True)
        (self.new / self.manifest).write_text("[]")
        return self.new

    def put(self, name: str, data: bytes) -> None:
        if not self.whole and _holds(f"{self.destination}/{name}", data):
            self.unchanged.add(name)
        else:
            self.unchanged.discard(name)
            write_file(data, f"{self.new}/{name}")

    def has(self, name: str) -> bool:
        return name in self.unchanged or os.path.isfile(f"{self.new}/{name}")

    def abandon(self) -> None:
        self._discard_staged()
        self.lock.release()

    def publish(self) -> None:
        self._require_ours(self.destination)
        ours = self._written(self.destination)
        files = filter(Path.is_file, self.new.rglob("*"))
        made = {path.relative_to(self.new).as_posix() for path in files}
        made = (made | self.unchanged) - {self.manifest}
        self._require_room(made - (self.unchanged & ours), ours)
        self.destination.mkdir(exist_ok=True)
        # Claimed first, so that the next build can finish one that is killed.
        self._claim(ours | made)
        # A file comes before what leads to it, and goes after.
        for name in sorted(made - self.unchanged, key=self._turn):
            self._replace(name)
        for name in sorted(ours - made, key=self._turn, reverse=True):
            self._remove(name)
        self._claim(made)
        self.abandon()

    def _turn(self, name: str) -> tuple[bool, bool, bool]:
        """New files are out of a reader's reach until an old one changes."""
        in_reach = (self.destination / name).exists() or name == "index.html"
        return in_reach, name.endswith(".html"), name == "index.html"

    def _require_ours(self, folder: Path) -> None:
        if not folder.exists() or (folder / self.manifest).is_file():
            return
        allowed = STARTERS if folder == self.destination else set()
        if not folder.is_dir() or not all(
            is_litter(name) or name in allowed for name in os.listdir(folder)
        ):
            raise BuildFailure(
                f"{folder} exists and this build did not make it; "
                "name a new or empty folder"
            )

    def _written(self, folder: Path) -> set[str]:
        manifest = folder / self.manifest
        try:
            names = (
                json.loads(manifest.read_bytes()) if manifest.exists() else []
            )
            return {str(name) for name in names} - {self.manifest}
        except (ValueError, TypeError):
            raise BuildFailure(
                f"{manifest} is damaged; restore it, or build into a new "
                "folder"
            ) from None

    def _require_room(self, made: set[str], ours: set[str]) -> None:
        targets = {name: self.destination / name for name in sorted(made)}
        if clashes := [
            f"the build would overwrite {path}, or write through a link to "
            "it; move what is in the way"
            for name, path in targets.items()
            if not _is_plain(path) or (name not in ours and path.exists())
        ]:
            raise BuildFailure(*clashes)

    def _claim(self, names: set[str]) -> None:
        listing = json.dumps(sorted({*names, self.manifest}), indent=0)
        (draft := self.new / f"{self.manifest}.draft").write_text(listing)
        shutil.move(draft, self.destination / self.manifest)

    def _replace(self, name: str) -> None:
        source, target = self.new / name, self.destination / name
        if target.exists():
            if filecmp.cmp(source, target, shallow=False):
                return
            shutil.copymode(target, source)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(source, target)

    def _remove(self, name: str) -> None:
        path = self.destination / name
        if _is_plain(path) and path.is_relative_to(self.destination):
            path.unlink(missing_ok=True)
            with suppress(OSError):  # the manifest stops this at the top
                os.removedirs(path.parent)

    def _discard_staged(self) -> None:
        self._require_ours(self.new)
        if self.new.exists():
            # The manifest goes last, so a kill leaves the rest known as ours.
            for path in self.new.iterdir():
                if path.is_dir():
                    shutil.rmtree(path)
                elif path.name != self.manifest:
                    path.unlink()
            shutil.rmtree(self.new)
