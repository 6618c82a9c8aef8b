"""A damaged cache heals, and others' notices are published."""

import json

import pytest

from sitebuild import cache
from sitebuild.cache import Store, sealed
from sitebuild.read.wiki import cache_folder

DAMAGE = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "altered": lambda p: p.write_bytes(p.read_bytes().replace(b"77", b"78")),
}


@pytest.mark.parametrize("how", DAMAGE)
@pytest.mark.parametrize("files", ["cache.db*", "*/*/*.val"])
def test_a_damaged_result_is_made_again(tmp_path, how, files):
    values = {"small": "7" * 100, "large": "7" * 100_000}

    def recall():
        cache.in_memory.cache_clear()
        store = Store(tmp_path)
        found = {
            name: store.remember(("module", name), lambda v=value: v)
            for name, value in values.items()
        }
        store._open().close()
        return found

    recall()
    damaged = list(tmp_path.glob(files))
    for path in damaged:
        DAMAGE[how](path)
    assert damaged and recall() == values


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_folder_is_made_again(tmp_path, how):
    made, script = [], tmp_path / "bundle/assets/wiki.js"

    def make(folder):
        made.append(folder)
        script.parent.mkdir()
        script.write_text("7" * 9000)

    sealed(tmp_path / "bundle", make)
    sealed(tmp_path / "bundle", make)
    DAMAGE[how](script)
    sealed(tmp_path / "bundle", make)
    assert len(made) == 2 and script.read_text() == "7" * 9000


@pytest.mark.parametrize("kind", ["formula", "deck"])
def test_only_mathjax_versions_void_the_formulas(kind, tmp_path, monkeypatch):
    def salt_after_upgrading(package):
        lock = json.loads(original)
        lock["packages"][f"node_modules/{package}"]["version"] = "99.0.0"
        (tmp_path / "lock.json").write_text(json.dumps(lock))
        return cache._salt.__wrapped__(kind)

    original = (cache.PACKAGE / cache.LOCK).read_text()
    before = cache._salt(kind)
    monkeypatch.setattr(cache, "LOCK", tmp_path / "lock.json")
    assert salt_after_upgrading("reveal.js") == before
    assert salt_after_upgrading("mathjax") != before
    assert salt_after_upgrading("@mathjax/mathjax-newcm-font") != before


def test_an_empty_setting_leaves_the_cache_where_it_was(tmp_path, monkeypatch):
    monkeypatch.setenv("BITS_AND_PRIORS_CACHE", "")
    assert cache_folder(tmp_path) == tmp_path.resolve() / ".cache"


def test_the_site_carries_the_notices_of_what_it_ships(sample_site):
    text = (sample_site / "assets/licences.txt").read_text()
    entries = [e.strip().partition("\n\n") for e in text.split("=" * 79)[1:]]
    notices = {title.split()[0]: notice for title, _, notice in entries}
    assert all(notices.values()), "a package has no licence file, nor a note"
    for name in ("@codemirror/state", "minisearch", "reveal.js"):
        assert "Permission is hereby granted" in notices[name]
    assert "Apache License" in notices["mathjax"]
    assert {"pyodide", "Material", "Python"} <= notices.keys()
