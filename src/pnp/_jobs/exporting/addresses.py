"""Makes the addresses from which a Tabletop Simulator save loads its pictures."""

import re
from urllib.parse import quote

from pnp._base.errors import PnpError
from pnp._base.words import Message

_GITHUB_PAGE = re.compile(r"(?i)https?://(?:www\.)?github\.com/([^/]+/[^/]+)/(?:tree|blob)/(.+)")
# These sites show a folder as a page, or give each file an address of their own choosing.
_WEB_PAGE = re.compile(
    r"""(?ix) https?:// (?:[^/]*\.)? (?:
        github\.com (?! /[^/]+/[^/]+/ (?:raw|releases/download|releases/latest/download) / )
        | gitlab\.com/.*/-/(?:tree|blob)
        | (?:drive|docs|photos)\.google\.com | photos\.app\.goo\.gl
        | imgur\.com | dropbox\.com | onedrive\.live\.com | 1drv\.ms | icloud\.com
    ) [/:]"""
)


def web_folder(address: str) -> str:
    """Returns the address in a form to which a file's name can be added."""
    if not re.fullmatch(r"(?i)https?://[^\s/?#]+(/[^?#]*)?", address := address.strip()):
        if is_web_page(address):
            raise PnpError(Message("export.page-as-place"))
        raise PnpError(Message("export.no-place"))
    return quote(address.rstrip("/"), "%/:@!$&'()*+,;=[]", errors="replace") + "/"


def local_folder(path: str) -> str:
    """Returns the address of a full path. Like Tabletop Simulator, it escapes nothing."""
    forward = path if path.startswith("/") else path.replace("\\", "/")
    return f"file:///{forward.removeprefix('/')}".rstrip("/") + "/"


def is_web_page(address: str) -> bool:
    """Tells whether the address is on a site that does not serve files by their names."""
    return bool(_WEB_PAGE.match(address))


def raw_folder(address: str) -> str:
    """Returns the address of the files behind a folder's page on GitHub, or else ''."""
    page = _GITHUB_PAGE.fullmatch(address)
    return f"https://raw.githubusercontent.com/{page[1]}/{page[2]}" if page else ""


def warnings(address: str) -> list[Message]:
    """Returns one warning if pictures will not load from this address, and otherwise none."""
    if not is_web_page(address):
        return []
    if raw := raw_folder(address):
        return [Message("export.github-page", given=address, address=raw)]
    return [Message("export.web-page", given=address)]
