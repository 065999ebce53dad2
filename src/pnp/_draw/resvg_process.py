"""Draws one SVG with resvg. This file is run as a program, so it imports nothing from pnp.

Native code cannot be interrupted, but a process can be ended. Standard input holds resvg's
arguments as JSON, and standard output gets the PNG. The one argument is a time limit in seconds.
"""

import faulthandler
import json
import sys

import resvg_py

if __name__ == "__main__":
    arguments = json.load(sys.stdin.buffer)
    # This watchdog works while native code runs, and even if the parent process has been killed.
    faulthandler.dump_traceback_later(float(sys.argv[1]), exit=True)
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(**arguments))
