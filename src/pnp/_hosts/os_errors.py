"""Turns the operating system's errors into messages."""

import errno

from pnp._base.words import Message


def reason(error: OSError) -> Message:
    """Returns why an operation failed.

    The commands print the system's own text. The app has its own words for the usual reasons,
    because the system does not speak the user's language.
    """
    text = (error.strerror or str(error)).lower()
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Message("system.disk-full", text=text)
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return Message("system.not-permitted", text=text)
    if error.errno == errno.ENOENT:
        return Message("system.not-found", text=text)
    code = errno.errorcode.get(error.errno or 0, type(error).__name__)
    return Message("system.other", text=text, code=code)
