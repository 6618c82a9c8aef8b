"""Notes the files that running code reads, so that edits to them count."""

import hashlib
import os
import re
import site
import sys
from functools import cache
from pathlib import Path
from typing import Any

Reads = dict[str, str]  # path -> fingerprint
# Stands for a program or a host, whose answer may differ on any run.
UNTRACKED = "<untracked>"
ESCAPES = {
    *("subprocess.Popen", "os.system", "os.posix_spawn", "os.spawn"),
    *("os.fork", "os.forkpty", "socket.connect"),
}
FILE_EVENTS = {"open", "os.listdir", "os.scandir", "sqlite3.connect"}
FILE_NAME = re.compile(r"""["']([\w ./-]{1,200}\.[a-zA-Z]\w{0,9})\\?["']""")
SYSTEM = (
    *(sys.prefix, sys.base_prefix, site.getusersitepackages()),
    *("/dev", "/proc", "/sys", str(Path(__file__).parent.parent)),
)


def fingerprint(path: Path) -> str:
    """Changes when the file's bytes do, or the names in the folder."""
    try:
        if path.is_dir():
            names = sorted(set(os.listdir(path)) - {"__pycache__"})
            return hashlib.sha256(repr(names).encode()).hexdigest()
        return hashlib.sha256(path.read_bytes()).hexdigest()
    except OSError:
        return ""


def is_foreign(path: str) -> bool:
    """Whether `path` is no part of Python or its libraries."""
    return not any(path.startswith(folder + os.sep) for folder in SYSTEM)


class _Watch:
    def __init__(self) -> None:
        self.on = False
        self.named: Reads = {}
        self.read: Reads = {}
        self.written: set[str] = set()
        heard = ESCAPES | FILE_EVENTS

        # Python calls this millions of times, and a method at twice the cost.
        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in heard and self.on:
                self._hear(event, arguments)

        sys.addaudithook(hook)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in ESCAPES:
            self.read[UNTRACKED] = UNTRACKED
        else:
            caller = sys._getframe(2).f_globals.get("__name__", "")
            searching = event != "open" and "importlib" in caller
            if not (searching or isinstance(arguments[0], int)):
                flags = arguments[2] if event == "open" else 0
                self._note(os.fsdecode(arguments[0] or "."), flags)

    def _note(self, name: str, flags: int) -> None:
        path = os.path.abspath(name)
        if not is_foreign(path) or path in self.written:
            return
        if "__pycache__" in path:
            # Python then reads the source, which is what people edit.
            raise FileNotFoundError(path)
        if flags & (os.O_TRUNC | os.O_EXCL):
            self.written.add(path)
        elif path not in self.read:
            self.on = False
            self.read[path] = fingerprint(Path(path))
            self.on = True


_watch = cache(_Watch)


def start(code: str) -> None:
    watch = _watch()
    # Compiled libraries open files unheard, so those that `code` names count.
    paths = map(os.path.abspath, FILE_NAME.findall(code))
    watch.named = {p: fingerprint(Path(p)) for p in paths if is_foreign(p)}
    watch.read, watch.written, watch.on = {}, set(), True


def stop() -> Reads:
    watch = _watch()
    watch.on = False
    named = {p: f for p, f in watch.named.items() if p not in watch.written}
    return named | watch.read
