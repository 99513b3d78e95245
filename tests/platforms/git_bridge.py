"""Stands for git.exe under Wine, by running Linux's git. Wine gives a Linux program neither pipes nor an exit code."""

import os
import re
import sys
import threading
from contextlib import contextmanager, suppress
from multiprocessing.connection import Client, Listener


def main():
    """The Windows side."""
    import msvcrt

    for descriptor in range(3):
        msvcrt.setmode(descriptor, os.O_BINARY)
    port, key = os.environ["WINE_GIT_BRIDGE"].split()
    connection = Client(("127.0.0.1", int(port)), authkey=key.encode())
    variables = {name: value for name, value in os.environ.items() if name.startswith("GIT_")}
    connection.send((sys.argv[1:], os.getcwd(), variables))
    if "--batch" in sys.argv or "--stdin" in sys.argv:
        _in_background(_send_input, connection)
    while True:
        descriptor, data = connection.recv()
        if descriptor is None:
            os._exit(data)
        while data:
            data = data[os.write(descriptor, data) :]


def _send_input(connection):
    while data := os.read(0, 65536):
        connection.send(data)
    connection.send(b"")


@contextmanager
def serving(prefix):
    """The Linux side. Gives the variables that lead to it."""
    key = os.urandom(16).hex()
    with Listener(("127.0.0.1", 0), backlog=16, authkey=key.encode()) as listener:

        def accept():
            while True:
                with suppress(EOFError, ConnectionError):
                    _in_background(_run_git, listener.accept(), prefix)

        _in_background(accept)
        yield {"WINE_GIT_BRIDGE": f"{listener.address[1]} {key}"}


def _run_git(connection, prefix):
    from subprocess import PIPE, Popen

    def on_linux(text):
        drive = re.match(r"([A-Za-z]):[\\/]", text)
        return f"{prefix}/dosdevices/{drive[1].lower()}:{text[2:]}".replace("\\", "/") if drive else text

    def pass_input():
        with suppress(EOFError, OSError), git.stdin:
            while data := connection.recv():
                git.stdin.write(data)

    arguments, folder, variables = connection.recv()
    environment = {name: on_linux(value) for name, value in variables.items()} | {"PATH": os.environ["PATH"]}
    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "bufsize": 0}
    git = Popen(["git", *map(on_linux, arguments)], cwd=on_linux(folder), env=environment, **pipes)
    _in_background(pass_input)
    with suppress(OSError):
        while data := git.stdout.read(65536):
            # As Git for Windows writes a full path.
            connection.send((1, re.sub(rb"(?m)^/", b"Z:/", data) if arguments[0] == "rev-parse" else data))
        connection.send((2, git.stderr.read()))
        connection.send((None, git.wait()))


def _in_background(function, *arguments):
    threading.Thread(target=function, args=arguments, daemon=True).start()


if __name__ == "__main__":
    main()
