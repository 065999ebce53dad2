"""Tunes Python's garbage collector. No other module does.

Only a process of our own calls these functions. The Python API leaves the collector alone.
"""

import atexit
import gc


def collect_rarely() -> None:
    """Searches for garbage less often. Games and pages are many small objects without cycles."""
    gc.set_threshold(50_000, 10, 100)
    atexit.register(gc.freeze)  # A last search, as the process ends, would free nothing of use.


def skip_loaded_objects() -> None:
    """Leaves the code, fonts and art that are loaded now out of later searches, to shorten them."""
    gc.freeze()
