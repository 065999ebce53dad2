"""The core of the Play screen."""

from pnp._app.request import Handler

HANDLERS: dict[str, Handler] = {}
