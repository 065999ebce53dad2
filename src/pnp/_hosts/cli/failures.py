"""Turns whatever stops a command into a message and an exit status."""

import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._hosts.cli.terminal import complain
from pnp._hosts.os_errors import reason

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # Shells report these signals with these statuses.


def report(error: PnpError) -> int:
    """Prints an error, and returns the exit status for it."""
    from pnp._hosts.cli.diagnostics import describe
    from pnp._layouts.problems import LayoutError

    if isinstance(error, LayoutError):
        complain(describe(error.file, error._text, error._layout, error.problems))
    else:
        complain(f"error: {error}")
    return error.status


def _abandon_stdout() -> None:
    """Discards further output, or Python would retry the failed write at exit and complain."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stop(number: int, frame: object) -> None:
    """Treats a signal like Ctrl-C. It ignores a repeat, since a closing terminal hangs up twice."""
    signal.signal(number, lambda number, frame: None)
    raise KeyboardInterrupt


def _out_of_memory(group: click.Context | None) -> Message:
    """Returns a message that suggests only an option that the running command has."""
    options = set()
    if group and group.invoked_subcommand and isinstance(group.command, click.Group):
        command = group.command.get_command(group, group.invoked_subcommand)
        options = {param.name for param in command.params} if command else set()
    if "dpi" in options:
        return Message("stopped.memory-dpi")
    return Message("stopped.memory-jobs") if "jobs" in options else Message("stopped.memory")


def _unusable(error: OSError) -> Message:
    if error.filename:
        return Message("stopped.unusable-file", path=str(error.filename), reason=reason(error))
    return Message("stopped.unusable-output", reason=reason(error))


@contextmanager
def plain_failures(group: click.Context | None = None) -> Iterator[None]:
    """Reports any failure in the block as a message without a traceback, and exits."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if threading.current_thread() is threading.main_thread():
        for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) is not signal.SIG_IGN:  # nohup ignores SIGHUP.
                signal.signal(number, _stop)
    try:
        yield
    except (click.ClickException, click.exceptions.Exit):
        raise
    except PnpError as error:
        sys.exit(report(error))
    except KeyboardInterrupt:
        complain(Message("stopped.interrupted"))
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        _abandon_stdout()
        complain(Message("stopped.pipe-closed"))
        sys.exit(_PIPE_CLOSED)
    except OSError as error:
        _abandon_stdout()
        sys.exit(report(PnpError(_unusable(error))))
    except MemoryError:
        sys.exit(report(PnpError(_out_of_memory(group))))
    except Exception as error:
        if os.environ.get("PNP_DEBUG"):
            raise
        complain(Message("stopped.internal-error", detail=repr(error)))
        sys.exit(2)
