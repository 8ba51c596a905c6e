"""Serves one game, of any kind, to a browser on this computer and to nobody else."""

import logging
import secrets
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol

import click
import flask
import msgspec
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from airwar.cli import options
from airwar.core.errors import InputError

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 100_000
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Table(Protocol):
    """A game as a browser meets it. All that it returns is sent, so it returns only what its side knows."""

    def page(self) -> str: ...

    def state(self) -> Any: ...

    def ask(self, question: dict[str, Any]) -> Any:
        """Answer, and change nothing."""

    def act(self, action: dict[str, Any]) -> None:
        """Carry it out and save the game, or raise `InputError`.

        A `msgspec.ValidationError`, here or in `ask`, is answered as a malformed request.
        """


class _Message(msgspec.Struct, forbid_unknown_fields=True):
    version: int
    """Of the state that the sender was looking at."""
    body: dict[str, Any]


class _Service:
    """Each version of the game takes one action, so a repeated or outdated one can do nothing."""

    def __init__(self, table: Table) -> None:
        self.table, self.version, self.lock = table, 0, threading.Lock()

    def page(self) -> str:
        with self.lock:
            return self.table.page()

    def state(self) -> flask.Response:
        with self.lock:
            return self._reply(200)

    def ask(self) -> flask.Response:
        return self._obey(lambda body: _json({"answer": self.table.ask(body)}, 200))

    def act(self) -> flask.Response:
        return self._obey(self._act)

    def _act(self, body: dict[str, Any]) -> flask.Response:
        self.version += 1  # even if it is refused, since a part of it may stand
        self.table.act(body)
        return self._reply(200)

    def _obey(self, handle: Callable[[dict[str, Any]], flask.Response]) -> flask.Response:
        data = flask.request.get_data()
        with self.lock:
            try:
                message = msgspec.json.decode(data, type=_Message)
                if message.version != self.version:
                    return self._reply(409, "The game had moved on, so nothing was done. Here it is now.")
                return handle(message.body)
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
                flask.abort(400, f"The request is malformed: {error}. Reload the page.")
            except InputError as error:
                return self._reply(422, str(error))

    def _reply(self, status: int, error: str = "") -> flask.Response:
        return _json({"version": self.version, "state": self.table.state(), "error": error}, status)


def application(table: Table, token: str) -> flask.Flask:
    """The game is at /TOKEN/."""
    app, service = flask.Flask(__name__, static_folder=None), _Service(table)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.get(f"/{token}/")(service.page)
    app.get(f"/{token}/state")(service.state)
    app.post(f"/{token}/ask")(service.ask)
    app.post(f"/{token}/act")(service.act)

    @app.before_request
    def admit() -> None:
        """Host stops another site's name that leads here, Origin its pages, and the token other users."""
        request = flask.request
        ours = f"{HOST}:{request.environ['SERVER_PORT']}"
        origin = request.headers.get("Origin", f"http://{ours}" if request.method == "GET" else "")
        key = request.path[1:].partition("/")[0].encode()
        at_home = request.headers.get("Host") == ours and origin == f"http://{ours}"
        if not (at_home and secrets.compare_digest(key, token.encode())):
            flask.abort(403, "This is not the game's address. Open the one that airwar play printed.")

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> flask.Response:
        too_long = f"A request has at most {MAX_REQUEST_BYTES:,} bytes. Send less."
        return _json({"error": too_long if error.code == 413 else error.description}, error.code or 500)

    @app.after_request
    def protect(response: flask.Response) -> flask.Response:
        response.headers.update(_HEADERS)
        return response

    return app


def serve(table: Table) -> None:
    """Open the game in a browser, and serve it until Ctrl-C."""
    token = secrets.token_urlsafe()
    app = application(table, token)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a wait behind the computer's move is normal
    try:
        # Waitress reads a whole body before the guards see it, so it has a limit of its own.
        server: Any = create_server(app, host=HOST, port=0, max_request_body_size=10 * MAX_REQUEST_BYTES)
    except OSError as error:
        raise InputError(f"no port could be opened on {HOST}: {error.strerror}. Leave out --web.") from None
    address = f"http://{HOST}:{server.effective_port}/{token}/"
    with closing(server), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as private:
        # Other users can read a browser's command line, so it is given a file that leads to the address.
        door = Path(private, "airwar.html")
        door.write_text(f'<meta http-equiv="refresh" content="0; url={address}">', encoding="utf-8")
        browser = threading.Thread(target=webbrowser.open, args=[door.as_uri()], daemon=True)
        browser.start()  # some never return
        message = "The game is at this address, and is saved after every order. Press Ctrl-C here to stop."
        options.note(message)
        click.echo(address)
        server.run()


def _json(data: Any, status: int) -> flask.Response:
    return flask.Response(msgspec.json.encode(data), status, mimetype="application/json")
