import pytest

import pnp


@pytest.fixture(scope="session")
def kits(tmp_path_factory):
    """Builds each kit once, for all the tests that only read it."""
    built = {}

    def kit(layout, **options):
        key = (layout, repr(sorted(options.items())))
        if key not in built:
            built[key] = pnp.build(layout, tmp_path_factory.mktemp("kit"), play=False, **options)
        return built[key]

    return kit
