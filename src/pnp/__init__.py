"""Print-and-play kits from boards written in YAML.

The names in `__all__` are the public API. Everything with a leading underscore may change.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pnp._api import (
        Balanced,
        Build,
        Generated,
        Layout,
        LayoutError,
        Match,
        Piece,
        PnpError,
        Problem,
        Simulation,
        Validation,
        View,
        balance,
        bot,
        build,
        generate,
        load,
        play,
        simulate,
        validate,
    )

__all__ = [
    "Balanced",
    "Build",
    "Generated",
    "Layout",
    "LayoutError",
    "Match",
    "Piece",
    "PnpError",
    "Problem",
    "Simulation",
    "Validation",
    "View",
    "balance",
    "bot",
    "build",
    "generate",
    "load",
    "play",
    "simulate",
    "validate",
]
del TYPE_CHECKING


def __getattr__(name: str) -> object:
    """Imports the API on first use, so that the command starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'pnp' has no attribute '{name}'")
    from pnp import _api

    return getattr(_api, name)


def __dir__() -> list[str]:
    return __all__
