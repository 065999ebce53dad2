"""The error that users see as a message and never as a traceback."""


class PnpError(Exception):
    """A job cannot be done. The message names the cause and the cure."""

    status = 2


def explain(error: OSError) -> str:
    """The operating system's complaint, without its error number."""
    return (error.strerror or str(error)).lower()
