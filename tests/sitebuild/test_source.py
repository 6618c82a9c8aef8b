from sitebuild.read.snippets.source import read_module


def test_remarks_to_tools_are_not_shown():
    module = read_module("A = [1]  # fmt: skip\nB = 2  # metres\n")
    shown = [definition.source for definition in module.definitions.values()]
    assert shown == ["A = [1]", "B = 2  # metres"]
