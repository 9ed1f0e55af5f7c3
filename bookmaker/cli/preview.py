"""The `preview` command."""

from pathlib import Path
from typing import Annotated

import typer

from bookmaker.cli.terminal import reading_flags
from bookmaker.problems import InputError


def preview(
    spec: Annotated[
        Path | None,
        typer.Argument(
            metavar="[SPEC]", help="A book's YAML file. Left out: make a handout.", readable=False
        ),
    ] = None,
    lists: Annotated[
        list[str] | None,
        typer.Option(
            "--list", metavar="FILE", help="Offer this file's lists too. Can be repeated."
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Left out: 8470, or the next free one."),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Make a handout, or look through a book, in your browser.

    \b
    bookmaker preview
    bookmaker preview --list spellings.xlsx
    bookmaker preview book.yaml
    """
    import threading
    import webbrowser

    from bookmaker.web.book_page import book_app
    from bookmaker.web.handout_page import handout_app
    from bookmaker.web.server import Server

    with reading_flags():
        if spec and lists:
            raise InputError(
                "--list is for handouts; a spec names its own lists.", "Give only one."
            )
    server = Server(book_app(spec) if spec else handout_app(lists or ()), port)
    print(f"The preview is at {server.url} (Ctrl-C stops it).", flush=True)
    if not no_open:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
    server.run()


COMMANDS = [preview]
