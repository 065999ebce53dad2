"""Runs long jobs in short time slices, so that a job ends when the page stops asking.

The page repeats one request under a job name of its own. A job that the core no longer knows, for
example after a restart, begins again.
"""

import time

from pnp._app.request import Json, Request, Work

# A slice this long outweighs the cost of a request, and still lets Cancel act at once.
_SLICE_SECONDS = 0.1
_SLICE_SECONDS_WHILE_EDITING = 0.008  # An edit may have to wait this long.
_MOST_JOBS = 8

_jobs: dict[str, Work] = {}


def advance(request: Request, fresh: Work) -> Json:
    """Runs one slice of the request's job. `fresh` is used if the job has not begun yet."""
    job, beside_edits = request.get("job", str), request.get("besideEdits", bool, False)
    work = _jobs.pop(job, fresh)
    end = time.monotonic() + (_SLICE_SECONDS_WHILE_EDITING if beside_edits else _SLICE_SECONDS)
    progress = []
    try:
        while True:
            if (step := next(work)) is not None:
                progress.append(step)
            if time.monotonic() >= end:
                break
    except StopIteration as stop:
        return {"progress": progress, "result": stop.value}
    _jobs[job] = work
    if len(_jobs) > _MOST_JOBS:
        del _jobs[next(iter(_jobs))]
    return {"progress": progress}


def cancel(request: Request) -> Json:
    _jobs.pop(request.get("job", str), None)
    return {}
