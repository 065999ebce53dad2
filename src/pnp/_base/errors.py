"""Defines the error that users see as a message and never as a traceback."""


class PnpError(Exception):
    """A job cannot be done. The message names the cause and the cure."""

    status = 2

    @property
    def message(self) -> str:
        """Returns the message as it was raised, which keeps its id if it has one."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)
