"""Build the whole app as a static site: python tools/site.py DIR. See docs/site.md."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))  # this checkout's pnp


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the app as a static site.")
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, or an earlier build's")
    folder = parser.parse_args().folder
    try:
        from pnp import PnpError
        from static_site import building, writing
    except ModuleNotFoundError as error:
        sys.exit(f"error: this Python lacks {error.name}. Run 'pip install .' with it first.")
    try:
        files = building.site()
        writing.write(files, folder)
    except (PnpError, OSError) as error:
        sys.exit(f"error: {error}")
    size = building.first_visit_megabytes(files)
    print(f"Wrote {folder}: {len(files)} files. A first visit takes {size:.1f} MB, compressed.")


if __name__ == "__main__":
    main()
