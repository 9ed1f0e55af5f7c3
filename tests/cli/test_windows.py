import mimetypes
import sys

import pytest

from bookmaker import __main__, cli
from bookmaker.web.handout_page import handout_app


def test_globs_reach_the_command_unexpanded(monkeypatch):
    asked = {}
    monkeypatch.setattr(cli, "app", lambda **options: asked.update(options))
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr("gc.set_threshold", lambda _: None)
    __main__.main()
    assert asked["windows_expand_args"] is False


@pytest.mark.parametrize(("ending", "wanted"), [(".js", "text/javascript"), (".css", "text/css")])
def test_a_wrong_type_in_the_registry_is_overruled(ending, wanted):
    mimetypes.add_type("text/plain", ending)
    name = "common.js" if ending == ".js" else "base.css"
    with handout_app().test_client().get(f"/static/{name}") as reply:
        assert reply.mimetype == wanted
