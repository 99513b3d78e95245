"""The entry point, and the one place where errors become exit codes."""

import gc
import importlib
import os
import signal
import sys

import click

import gate.cli
from gate.core.errors import GateError


class _Commands(click.Group):
    """`gate NAME` is the `command` in `gate/cli/NAME.py`, imported only when it is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (file[:-3] for file in os.listdir(gate.cli.__path__[0]) if file.endswith(".py"))
        return sorted(name for name in names if name != "main" and not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"gate.cli.{cmd_name}").command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gate")
def commands() -> None:
    """A quality gate for React codebases. Exit 0 is a pass, 1 is blocked, 2 is that gate could not run."""


def main() -> None:
    # Unwinding removes temporary folders and stops child processes.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is not signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    _fill_closed_streams()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    if sys.platform == "win32":
        from gate.core.windows.console import prepare_streams

        prepare_streams()
    # A commit ends before its garbage matters, and a long audit collects its own.
    gc.set_threshold(1_000_000)
    code = _exit_code()
    # Spares the interpreter from taking every object apart on its way out.
    gc.freeze()
    sys.exit(code)


def _fill_closed_streams() -> None:
    """As after `>&-`. In this order each takes its own descriptor back, which the next file opened would get."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115


def _exit_code() -> int:
    try:
        # On Windows click would take `app/[id]/page.tsx` for a pattern, and expand `$NAME` in a prompt.
        code = commands.main(prog_name="gate", standalone_mode=False, windows_expand_args=False)
        return code if isinstance(code, int) else 0
    except click.ClickException as error:
        error.show()
        return 2
    except (click.Abort, KeyboardInterrupt):
        return 130
    except GateError as error:
        return _fail(str(error))
    except Exception as error:
        if os.environ.get("GATE_DEBUG"):
            raise
        return _fail(f"internal error: {error!r}. Set GATE_DEBUG=1 for the traceback.")


def _fail(message: str) -> int:
    from gate.report.safe_text import plain

    click.echo(f"gate: {plain(message)}", err=True)
    return 2
