"""A language that nobody speaks: English in Cyrillic letters, with three plural forms."""

import re
from string import ascii_lowercase

import yaml

from pnp._base.catalogues import BOLD, ENGLISH, read
from pnp._base.words import COMMAND_SECTION

CODE = "qaa"  # ISO 639 keeps this code for private use.
# This is the rule of Russian. Each form of a noun ends in its own Greek letter.
ENDINGS = "αβγ"
_SETTINGS = {
    "language.direction": "ltr",
    "language.plural": (
        "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
    ),
}
_LETTERS = "абцдефгхийклмнопщрстувшжыз"
_CYRILLIC = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _LETTERS + _LETTERS.upper())
_PART = re.compile(r"\{(?P<name>\w+)(?::(?P<spec>[^}]*))?\}|\{\{|[A-Za-z]+")


def _translated_part(part):
    if not part["name"]:
        return part[0].translate(_CYRILLIC)
    grouping, nouns = re.fullmatch("(,?)(.*)", part["spec"] or "").groups()
    if nouns in ("", "and", "or"):
        return part[0]
    noun = nouns.split("/")[0].translate(_CYRILLIC)
    return f"{{{part['name']}:{grouping}{'/'.join(noun + ending for ending in ENDINGS)}}}"


def translated(entry):
    if isinstance(entry, list):
        return list(map(translated, entry))
    return _PART.sub(_translated_part, entry).replace("*", "†").replace(BOLD, "*")


def add_to(checkout):
    """Follows "Adding a language" in the manual, and changes nothing else."""
    for english in list(checkout.package.rglob(f"languages/{ENGLISH}.yaml")):
        entries = {
            id: _SETTINGS.get(id) or translated(entry)
            for id, entry in read(english.parents[1], ENGLISH).items()
            if not id.startswith(COMMAND_SECTION)
        }
        text = yaml.safe_dump(entries, allow_unicode=True, sort_keys=False)
        english.with_stem(CODE).write_text(text, "utf-8")


def english_in(text, allowed=()):
    """Returns the words in Latin letters. A cell, such as B2, is not a word."""
    words = re.findall(r"[A-Za-z]{2,}(?:-[A-Za-z]+)*", text)
    return sorted({word for word in words if word not in allowed})


def endings_by_count(text):
    """Returns each number that stands before a noun in the text, with the noun's ending."""
    return {int(n): end for n, end in re.findall(rf"(\d+)\s[^\W\d]+([{ENDINGS}])", text)}
