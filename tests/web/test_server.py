import signal
import socket
import subprocess
import sys
import threading
import webbrowser
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from typer.testing import CliRunner

from bookmaker.cli import app
from bookmaker.web import server


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_a_busy_port_that_was_asked_for_is_a_clear_message(busy_port):
    result = CliRunner().invoke(app, ["preview", "--port", str(busy_port), "--no-open"])
    assert result.exit_code == 1
    assert f"--port: port {busy_port} is in use." in result.stderr


def test_a_busy_usual_port_is_passed_over_and_the_browser_sent_to_the_next(busy_port, monkeypatch):
    addresses, opened, done = [], [], threading.Event()

    class Waitress:
        def __init__(self, app, sockets, **settings):
            with sockets[0] as listener:
                addresses.append(listener.getsockname())

        def run(self):
            done.wait(20)

    monkeypatch.setattr(server, "_USUAL_PORTS", [busy_port])
    monkeypatch.setattr(server, "create_server", Waitress)
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), done.set()))
    said = CliRunner().invoke(app, ["preview"]).stdout
    [(host, port)] = addresses
    assert host == "127.0.0.1"
    assert port != busy_port
    assert opened == [f"http://127.0.0.1:{port}/"]
    assert opened[0] in said


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["book.yaml", "--list", "a.txt"], 2, "--list is for handouts"),
        (["--list", "a.txt"], 1, '--list: there is no such file as "a.txt".'),
        (["book.yaml"], 1, "book.yaml: "),
    ],
)
def test_a_wrong_command_line_stops_before_serving(folder, arguments, code, said):
    result = CliRunner().invoke(app, ["preview", "--no-open", *arguments])
    assert result.exit_code == code
    assert said in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_it_serves_until_ctrl_c(serve):
    process = serve()
    connection = HTTPConnection(urlsplit(process.url).netloc)
    connection.request("GET", "/")
    assert b"Make a word search" in connection.getresponse().read()
    connection.close()
    process.send_signal(signal.SIGINT)
    assert process.wait(20) == 0


def test_other_commands_do_not_import_the_web_server():
    script = "import sys, bookmaker.cli; print({'flask', 'waitress'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
