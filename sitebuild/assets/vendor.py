"""Makes the files that browsers load: styles, scripts, Pyodide and NumPy."""

import shutil
import sys
from pathlib import Path

import material

from sitebuild.assets.notices import notices
from sitebuild.assets.toolchain import NODE_SOURCES, node_modules, run_tool
from sitebuild.cache import digest, sealed

PYODIDE = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
]


def browser_files(cache: Path) -> Path:
    """A folder to copy into the site's assets."""
    folder = cache / f"browser-{digest('bundle')}"
    return (
        sealed(folder, lambda _: _bundle(folder / "assets", cache)) / "assets"
    )


def browser_addresses(cache: Path) -> dict[str, Path]:
    """Each of those files, by its address in the site."""
    folder = browser_files(cache)
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder.parent).as_posix(): path for path in files}


def _bundle(folder: Path, cache: Path) -> None:
    modules = node_modules(cache)
    python = folder / "python"
    python.mkdir(parents=True)
    (folder / "licences.txt").write_text(notices(modules), encoding="utf-8")
    for name in PYODIDE:
        # Many hosts, stock nginx among them, know no type for .mjs.
        shipped = python / name.replace(".mjs", ".js")
        shutil.copy(modules / "pyodide" / name, shipped)
    run_tool(
        *(sys.executable, "-m", "pip", "download", "--no-deps", "-d", python),
        *("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"),
        *("--only-binary=:all:", "-r", NODE_SOURCES / "numpy-wasm.txt"),
    )
    run_tool(
        "node",
        NODE_SOURCES / "bundle.cjs",
        modules,
        folder,
        *sorted(Path(material.__path__[0]).glob("templates/assets/*/*.css")),
    )
