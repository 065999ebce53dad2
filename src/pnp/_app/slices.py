"""Long work, a slice at a time, so that it ends when the page stops asking.

The page repeats one request under a job name of its own. A job that the core no longer knows,
as after a restart, simply begins again.
"""

import time

from pnp._app.request import Json, Request, Work

_SLICE = 0.1  # seconds: long beside the cost of asking, and short for one who cancels
_BESIDE_EDITS = 0.008  # for work that runs while she edits, as an edit may wait this long
_MOST_JOBS = 8

_jobs: dict[str, Work] = {}


def advance(request: Request, fresh: Work) -> Json:
    job, beside_edits = request.get("job", str), request.get("besideEdits", bool, False)
    work = _jobs.pop(job, fresh)
    end = time.monotonic() + (_BESIDE_EDITS if beside_edits else _SLICE)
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
