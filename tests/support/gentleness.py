"""What a gentle theme must never say or show."""

import re

# "Die" and "bleed" are missing, as players roll the one and printers need the other.
_ENGLISH = r"""
    zombies? monsters? hounds? spiders? swamp horror surviv\w+ victims? prey
    weapons? (un)?armed melee firearms? knife knives axes? crossbows? pistols? (shot)?guns? rifles?
    grenades? launchers? swords? targets? bullets? shoots? shots? first-aid
    teeth tooth fangs? claws? bit(e|es|ten|ing) eat(s|en|ing)? blood\w* wound\w* slime
    kill\w* dies died dying dead\w* deaths? alive graves? skulls? bones?
    fight\w* fought attack\w* beat(s|ing|en(?!-by))?
"""
# Persian joins endings to a word, so these are matched at its start only.
_PERSIAN = r"""
    زامبی هیولا شیطانی عنکبوت باتلاق وحشت بازمانده بازماندگان قربانی طعمه
    سلاح اسلحه مسلح چاقو تبر کمان\b تپانچه تفنگ مسلسل نارنجک شمشیر گلوله شلیک کمک‌های
    دندان نیش گاز خورده.(شد|نشد|می) خون زخم
    کشت کُش (?<!طول.)(?<!پیکان.)(می‌|ب)کشد مرگ مرده می‌میرد بمیرد زنده قبر
    نبرد جنگ بجنگ حمله مبارزه
"""
_GRIM = re.compile(
    rf"\b(?:{'|'.join(_ENGLISH.split())})\b|\b(?:{'|'.join(_PERSIAN.split())})", re.IGNORECASE
)


def grim_words(text):
    """Returns the words of weapons, bites, blood and death in a text."""
    return sorted({found[0].lower() for found in _GRIM.finditer(text)})
