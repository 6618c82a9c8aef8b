"""The `bits-and-priors` command."""

import argparse
import gc
import logging
import os
import signal
import sys
from datetime import date
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

COURSE = Path("course.yml")
OUT = "a new or empty folder, or one that this command made"


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError("write it as YYYY-MM-DD") from None


def _add_selection(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--without-solutions",
        action="store_true",
        help="publish no solution of an exercise or a lab",
    )
    command.add_argument(
        "--course",
        type=Path,
        metavar="FILE",
        # Or a forgotten option would publish every solution in its place.
        default=COURSE if COURSE.is_file() else None,
        help=f"publish this course (default: {COURSE}, if it is here)",
    )
    command.add_argument(
        "--date",
        type=_day,
        metavar="YYYY-MM-DD",
        help="release a course's solutions as on this day (default: today)",
    )


def _selection(arguments: argparse.Namespace) -> dict[str, Any]:
    """The plugin's options, where they differ from its defaults."""
    options: dict[str, Any] = {}
    if arguments.without_solutions:
        options["solutions"] = False
    if arguments.course:
        options["course"] = arguments.course.resolve(strict=True)
        options["today"] = arguments.date
    elif arguments.date:
        sys.exit("ERROR: --date needs a course; name its file with --course")
    return options


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bits-and-priors", description="Build, serve or add to the wiki."
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"%(prog)s {version('bits-and-priors')}",
    )
    commands = parser.add_subparsers(dest="command", required=True)
    build = commands.add_parser("build", help="build the whole site")
    build.add_argument("out", metavar="OUT", type=Path, help=OUT)
    build.add_argument(
        "--url",
        default=os.environ.get("SITE_URL"),
        help="where the site will be published (default: $SITE_URL)",
    )
    build.add_argument(
        "--pdf",
        action="store_true",
        help="also print the book; needs Chromium",
    )
    serve = commands.add_parser(
        "serve", help="serve the site, and rebuild on edits"
    )
    serve.add_argument(
        "--host", default="127.0.0.1", help="default: %(default)s"
    )
    serve.add_argument(
        "--port", type=int, default=8000, help="default: %(default)s"
    )
    for command in (build, serve):
        _add_selection(command)
    course = commands.add_parser("course", help="start a course file")
    course.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=COURSE,
        help="default: %(default)s",
    )
    course.set_defaults(source=None)
    check = commands.add_parser(
        "check", help="find the mistakes in a few pages; publishes nothing"
    )
    check.add_argument(
        "pages",
        metavar="PAGE",
        nargs="+",
        help="such as information/entropy, or a whole chapter",
    )
    check.add_argument(
        "--figures",
        type=Path,
        metavar="DIR",
        help="also write each figure there as a PNG",
    )
    new = commands.add_parser("new", help="start a concept page")
    new.add_argument("page", metavar="CHAPTER/PAGE")
    sheet = commands.add_parser(
        "sheet", help="print a sheet for each student, with their own numbers"
    )
    sheet.add_argument(
        "listing",
        metavar="LIST",
        help="a link from the index of exercises, or a YAML file of items",
    )
    sheet.add_argument(
        "roster", metavar="ROSTER", type=Path, help="the names: CSV or .xlsx"
    )
    sheet.add_argument("out", metavar="OUT", type=Path, help=OUT)
    sheet.add_argument(
        "--secret",
        type=Path,
        metavar="FILE",
        help="what fixes the class's numbers (default: class-secret.json "
        "beside the roster, made on first use)",
    )
    sheet.add_argument("--paper", choices=["a4", "letter"], default="a4")
    for command in (build, serve, check, sheet, new):
        command.add_argument(
            "--source",
            type=Path,
            metavar="FOLDER",
            help="the wiki to use (default: the one that the current folder "
            "is in, or else the installed one)",
        )
    return parser.parse_args()


def run(arguments: argparse.Namespace) -> None:
    from sitebuild.commands import build, check, course, find_wiki, new, serve

    root = find_wiki(arguments.source)
    match arguments.command:
        case "build":
            build.build(
                root,
                arguments.out,
                arguments.url,
                arguments.pdf,
                **_selection(arguments),
            )
        case "serve":
            serve.serve(
                root, arguments.host, arguments.port, **_selection(arguments)
            )
        case "course":
            course.start_course(arguments.file)
        case "check":
            check.check(root, arguments.pages, arguments.figures)
        case "sheet":
            if not all(map(find_spec, ["playwright", "python_calamine"])):
                sys.exit("Install the package with its [site,pdf] extras.")
            from sitebuild.commands.sheet import sheet

            sheet(
                root,
                arguments.listing,
                arguments.roster,
                arguments.out,
                arguments.secret,
                arguments.paper,
            )
        case "new":
            new.new(root, arguments.page)


def main() -> None:
    arguments = parse_arguments()
    if not all(map(find_spec, ["material", "markdown_exec", "pebble"])):
        sys.exit(
            "Install the package with its [site] extra to build the site."
        )
    os.environ["NO_MKDOCS_2_WARNING"] = "1"  # MkDocs is pinned below 2
    gc.set_threshold(100_000)  # a build makes many objects and few cycles
    from mkdocs.exceptions import Abort, BuildError, MkDocsException

    logging.basicConfig(format="%(levelname)s: %(message)s")
    # Tidy up as after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        run(arguments)
    except (MkDocsException, OSError) as error:
        # MkDocs logs a BuildError, and then raises an Abort.
        cause = error.__context__ if isinstance(error, Abort) else None
        logged = isinstance(cause, BuildError)
        sys.exit(1 if logged else f"ERROR: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    gc.freeze()  # skip a last collection on the way out
