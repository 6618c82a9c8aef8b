"""Finds the example with which a function block's editor starts."""

import re
from collections.abc import Iterable

from sitebuild.plan.embeds import Embed, example
from sitebuild.read.wiki import Wiki


def first_call(block: Embed, embeds: Iterable[Embed], wiki: Wiki) -> str:
    """What to add to the block's script so that it prints a result."""
    names, library = set(block.name.split()), wiki.library

    def distance(embed: Embed) -> tuple[bool, bool, bool]:
        called = {name for _, name in embed.wanted}
        raises = "\nexcept " in embed.code
        return not names & called, raises, not names <= called

    def uses_block(embed: Embed) -> bool:
        defined = re.findall(r"(?m)^(?:def|class) (\w+)", embed.helpers)
        runs = embed.kind == "example" and embed.runs_in_browser
        return runs and not names.isdisjoint(defined)

    # A page may show a function whose examples are on the function's own page.
    elsewhere = (
        example(home, name, library, set())
        for home, _ in block.wanted
        for name in library.module(home).examples
        if (home, "example", name) not in wiki.withheld
    )
    usable = [*filter(uses_block, embeds)] or [*filter(uses_block, elsewhere)]
    if not usable:
        return ""
    best = min(usable, key=distance)
    both = library.script(block.wanted + best.wanted)
    before, _, data = both.partition(block.code)
    imports = [s for s in before.split("\n") if s not in block.helpers]
    pieces = ["\n".join(imports), data.strip(), best.code]
    return "\n" + "\n\n".join(filter(None, pieces))
