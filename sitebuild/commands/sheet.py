"""Makes a sheet for each student of a class, a key and a table of answers."""

import time
from pathlib import Path

from mkdocs.config import load_config

from sitebuild.assets import ASSETS
from sitebuild.assets.toolchain import require_node
from sitebuild.commands.check import render_alone
from sitebuild.errors import BuildFailure
from sitebuild.outputs.classes.folder import ClassFolder
from sitebuild.outputs.classes.printing import print_class
from sitebuild.outputs.classes.sheets import answers_csv, deal, remarks
from sitebuild.plugin import open_project
from sitebuild.read.classes import seats
from sitebuild.read.classes.roster import read_roster
from sitebuild.read.classes.sheets import read_sheet
from sitebuild.run.project import Edition


def sheet(
    root: Path,
    listing: str,
    roster: Path,
    out: Path,
    secret: Path | None = None,
    paper: str = "a4",
) -> None:
    """A failure leaves `out` as it was."""
    start = time.perf_counter()
    students = read_roster(roster)
    if secret and not secret.is_file():
        raise BuildFailure(f"there is no secret at {secret}")
    secret = (secret or roster.with_name(seats.FILE)).resolve()
    require_node()
    config = load_config(str(root / "mkdocs.yml"))
    config.theme.dirs.insert(0, str(ASSETS / "theme"))
    project = open_project(config, Edition(interactive=True))
    chosen = read_sheet(listing, project)
    with (
        seats.held(secret) as seating,
        ClassFolder(out, seating.sign("folder")) as folder,
    ):
        sources = {item.page.slug: item.page for item in chosen.items}
        pages = render_alone(list(sources.values()), project, config)
        project.mistakes.report({page.file for page in sources.values()})
        known = len(seating.taken)
        dealt = deal(chosen, students, seating, pages, project)
        (folder.new / "answers.csv").write_bytes(answers_csv(dealt))
        print_class(dealt, folder.new, paper, project, config)
        if len(seating.taken) > known:
            seating.save(secret)
        folder.publish()
    for remark in remarks(dealt, project):
        print(remark)
    if not known:
        print(f"Made {secret}. Keep it private and safe: it fixes the numbers")
    elif newcomers := [h.student.name for h in dealt.hands if h.seat >= known]:
        print(f"New to this class: {'; '.join(newcomers)}")
    seconds = time.perf_counter() - start
    print(f"Wrote {len(students)} sheets to {out} in {seconds:.1f} s")
