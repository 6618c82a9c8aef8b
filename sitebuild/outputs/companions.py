"""The files that go with one page: its downloads, and the data it loads."""

import json
from collections.abc import Iterator

from mkdocs.structure.files import Files

from sitebuild.outputs.downloads.pictures import pictures
from sitebuild.outputs.rendering import CachedPage


def companions(page: CachedPage, files: Files) -> Iterator[tuple[str, str]]:
    """Each file's address in the site, and its text."""
    slug, rendered, project = page.source.slug, page.rendered, page.project
    yield f"{slug}.md", rendered.markdown
    if rendered.preview:
        yield f"{slug}/preview.json", rendered.preview
    if rendered.notebook:
        yield f"{slug}/{page.meta['notebook']}", rendered.notebook
    for name, texts in rendered.for_sheets.items():
        yield f"{slug}/{name}.json", json.dumps(texts._asdict())
    yield from page.decks.items()
    for embed in project.plan(page.source).embeds.values():
        if embed.frames:
            address = f"assets/states/{embed.frames.key}.json"
            yield address, project.result(embed.frames)["data"]
    styles = files.src_uris["assets/wiki.css"].content_string
    yield from pictures(page.source, project, styles)
