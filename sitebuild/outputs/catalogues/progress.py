"""What the browser needs to follow a path, list a chain and run a review."""

import json
from collections.abc import Iterator

from sitebuild.read.prerequisites import chains
from sitebuild.render.questions import blank_question, deck_path
from sitebuild.run.project import Project


def catalogues(project: Project) -> Iterator[tuple[str, str]]:
    """Two files, each with its path in the site. Neither loads unasked."""
    for name, data in ("paths", _paths), ("questions", _questions):
        text = json.dumps(data(project), separators=(",", ":"))
        yield f"assets/{name}.json", text


def _paths(project: Project) -> dict[str, object]:
    """The pages in reading order. Other lists hold positions in that one."""
    before = chains(project.pages, project.paths, project.in_order)
    position = {slug: at for at, slug in enumerate(before)}
    return {
        "pages": [
            {
                "slug": slug,
                "title": project.pages[slug].title,
                "chain": [position[earlier] for earlier in chain],
            }
            for slug, chain in before.items()
        ],
        "paths": {
            path.page.slug: [position[slug] for slug in path.required]
            for path in project.paths
        },
    }


def _questions(project: Project) -> dict[str, object]:
    """Every checked question. Its id is its page's slug, `#` and its name."""
    pages = []
    for page in project.in_order:
        questions = [
            {"name": embed.name, "deck": deck_path(embed, page, project)}
            for embed in project.plan(page).embeds.values()
            if embed.kind == "question"
        ]
        if questions:
            about = {"slug": page.slug, "title": page.title}
            pages.append(about | {"questions": questions})
    return {"blank": blank_question(), "pages": pages}
