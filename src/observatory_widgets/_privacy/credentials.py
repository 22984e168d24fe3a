"""Finds tokens, passwords and keys in text, by their form or by the name that they are given.

Every pattern starts at a fixed word, and either has a bounded length or consumes what it scans, so
the time is linear in the length of the text.
"""

from __future__ import annotations

import functools
import os
import re
from enum import Enum, auto
from urllib.parse import quote, quote_plus

HIDDEN = "***"

_QUOTE = r"""(?:\\?["']|&quot;|&#x27;|&#39;)"""
_WORD_START = r"(?:(?<![A-Za-z0-9])|(?<=\\n)|(?<=%3D)|(?<=%20))"
_TOKENS = (
    r"(?:hf|hf_oauth|api_org|gh[pousr]|npm|[rs]k_live|[rs]k_test)_[A-Za-z0-9]{16,}",
    r"(?:github_pat_|glpat-|sk-proj-|sk-ant-|xox[abeprs]-|pypi-AgE|wandb_v1_|AIza)[\w-]{16,}",
    r"sk-[A-Za-z0-9]{20,}",
    r"ya29\.[\w.-]{16,}",
    r"(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    r"(?<!_)(?<!-)eyJ[\w-]{8,}\.[\w-]{2,}\.[\w.-]*",  # A JSON Web Token.
)
# What the group `before` matches is kept, and the rest of a match is hidden.
_FORMS = [
    re.compile(pattern)
    for pattern in (
        r"(?s)(?P<before>)-----BEGIN [A-Z ]{0,40}PRIVATE KEY.*?(?:-----END [A-Z ]{1,60}-----|\Z)",
        rf"(?P<before>){_WORD_START}(?:{'|'.join(_TOKENS)})",
        # The user and password of a URL. A password may hold a slash or an at sign.
        r"""(?P<before>://)(?!git@)(?:[^\s/"'<>?]+|[\w.%+-]+:(?!\d+/)[^\s"'<>@]{1,200})(?=@)""",
        r"(?P<before>hooks\.slack\.com/services/)[\w/]+",
        r"(?i)(?P<before>(?:[?&]|&amp;)(?:sig|key|code|auth|jwt|policy|session(?:_?id)?|"
        r"""[\w-]{0,40}(?:signature|credential|[_-]token)|token)=)[^\s&"'<>#\\]+""",
        rf"(?i)(?P<before>authorization{_QUOTE}?\]? ?[:=,] ?[bf]?{_QUOTE}?"
        r"(?:bearer|basic|token|negotiate) )[\w.~+/=:-]+",
        r"""(?i)(?P<before>\bcookie["']?: ?["']?)[\w.-]{1,80}=[^\n"'<]*""",
        r"(?P<before>\b[Bb]earer )(?=[\w.~+/-]{0,40}\d|[\w.~+/-]{20})[\w.~+/=-]{6,}",
        r"""(?P<before>(?<![\w-])(?:-u|--user)(?:[ =]|["'], ["'])["']?[\w.@-]{1,80}:)[^\s"']+""",
        r"""(?P<before>(?:\bauth ?= ?|Auth)\(["'][^"'\n]{1,80}["'], ?["'])[^"'\n]+""",
    )
]
# Most texts have none of these, and are passed over after one search.
_FORM_HINT = re.compile(
    r"[-=:]|earer |_[A-Za-z0-9]{16}|_pat_|_v1_|AIza|ya29|A[KS]IA|eyJ|Auth|slack"
)
_NAME_HINT = re.compile(r"[-=:,]")

_PASSWORDS = "password|passwd|passphrase|secret|credentials?|authorization"
_KEYS = "(?:api|access|secret|private|account|auth|licen[sc]e|signing|encryption)[_-]?key"
_NAME_END = re.compile(
    rf"(?:{_PASSWORDS}|{_KEYS}(?:_id)?|token|(?<=[a-z]_)(?:pass|pwd|key|pat)|(?<![a-z])pwd)"
    # What separates a name from its value: `=`, `:`, `"] = `, `: str = `, a space or `", `.
    rf"(?P<separator>{_QUOTE}?\]?(?:(?:: str)?[ \t]{{0,8}}=(?!=)|[ \t]?:(?!:))[ \t]{{0,8}}"
    rf"|{_QUOTE}, ?(?={_QUOTE})| {{1,8}})",
    re.IGNORECASE,
)
_NAME = re.compile(r"[\w-]*\Z")
_CERTAIN_NAME = re.compile(
    rf"(?:{_PASSWORDS}|{_KEYS}(?:_id)?|(?:db|mysql|smtp|user|admin|proxy)_(?:pass|pwd)"
    r"|(?:access|auth|api|hf|hub|github|gitlab|gh|bearer|refresh|session|security|private|secret"
    r"|bot|ci|job)[_-]?token)\Z",
    re.IGNORECASE,
)
_TOKENIZER_NAME = re.compile(
    r"(?:\A|[_-])(?:pad|[be]o[st]|unk|sep|cls|class|mask|next|prev|last|first|new|per|start|end"
    r"|stop|special|image|audio|video|input|output|max|min|num|n)[_-]token\Z",
    re.IGNORECASE,
)
_VARIABLE_NAME = re.compile(r"(?:\A|_)(?:TOKEN|AUTH)\Z|_(?:KEY|PASS|PWD|PAT)\Z")
_OPENING = re.compile(rf"[bfr]?({_QUOTE})")
_UNQUOTED = re.compile(r"""(?:(?!&\w{1,40}[=;]|\\[n"'])[^\s"'<`])+""")
_CODE = re.compile(
    r"(?:None|True|False|null|true|false|str|Optional|Bearer|Basic|[Tt]oken)(?![\w+/-])"
    r"|[A-Za-z_][\w.]*[(\[]|(?:self|args|os|cfg|config|options|settings)\.|\$[{(A-Z]|[{(\[…]"
)
_LONGEST_NAME = _JUDGED_LETTERS = 80


class _Secrecy(Enum):
    """What a name says about its value."""

    NONE = auto()
    POSSIBLE = auto()  # In a language model, `token` is more often a piece of text.
    CERTAIN = auto()


def hide_credentials(text: str) -> str:
    """Replace each credential with `***`."""
    if _FORM_HINT.search(text):
        for form in _FORMS:
            text = form.sub(rf"\g<before>{HIDDEN}", text)
    return _hide_named_values(text) if _NAME_HINT.search(text) else text


def is_credential(name: str, value: str) -> bool:
    """Whether an entry of a dict is a credential, as that of `{"password": "..."}` is."""
    secrecy = _secrecy(name[-_LONGEST_NAME:])
    if secrecy is _Secrecy.POSSIBLE:
        return _looks_random(value)
    return secrecy is _Secrecy.CERTAIN and bool(value)


def environment_secrets() -> set[str]:
    """The values of the variables whose names say that they are secret, also as a URL has them."""
    secrets: set[str] = set()
    for name, raw_value in os.environ.items():
        if _secrecy(name.upper()) is not _Secrecy.CERTAIN:
            continue
        value = raw_value.strip()
        # Hiding a short word or number wherever it occurs would ruin ordinary text.
        is_plain = value.isdigit() or (value.isalpha() and value.islower())
        if len(value) >= (8 if is_plain else 6):
            raw = os.fsencode(value)
            secrets |= {value, repr(value)[1:-1], quote(raw, safe=""), quote_plus(raw)}
    return secrets


@functools.lru_cache(maxsize=1024)
def _secrecy(name: str) -> _Secrecy:
    if _TOKENIZER_NAME.search(name):
        return _Secrecy.NONE
    if _CERTAIN_NAME.search(name) or _VARIABLE_NAME.search(name):
        return _Secrecy.CERTAIN
    return _Secrecy.POSSIBLE if name.lower().endswith("token") or name == "pwd" else _Secrecy.NONE


def _hide_named_values(text: str) -> str:
    parts, position = [], 0
    for name_end in _NAME_END.finditer(text):
        if name_end.start() >= position and (span := _secret_after(name_end)):
            parts += [text[position : span[0]], HIDDEN]
            position = span[1]
    return "".join([*parts, text[position:]])


def _secret_after(name_end: re.Match[str]) -> tuple[int, int] | None:
    """Return the span of the value that follows a name, or None if the value is not secret."""
    text = name_end.string
    separator = name_end["separator"]
    start = name_end.end()
    end_of_name = name_end.start("separator")
    name_match = _NAME.search(text, max(end_of_name - _LONGEST_NAME, 0), end_of_name)
    assert name_match is not None
    name = name_match[0]
    secrecy = _secrecy(name_match[0].lstrip("-"))
    is_flag = name.startswith("--")
    is_assigned = "=" in separator or ":" in separator
    # `getenv("HF_TOKEN", "...")` has a default value, but `["password", "user"]` has no value.
    is_default = "," in separator and text.endswith(("getenv(", "get("), 0, name_match.start() - 1)
    if secrecy is _Secrecy.NONE or not (is_flag or is_assigned or is_default):
        return None
    is_certain = secrecy is _Secrecy.CERTAIN or is_flag

    if opening := _OPENING.match(text, start):
        start = opening.end()
        value = text[start : start + _JUDGED_LETTERS].partition(opening[1])[0]
        is_word = "=" in separator and re.fullmatch(r"[\w.+/=-]{6,}", value)
        if not value or re.match(r"(?i)(bearer |basic |token )?(\*\*\*$|\{\w+\})", value):
            return None
        if not (is_certain or is_word or _looks_random(value)):
            return None
        quoted = re.compile(rf"(?:(?!{re.escape(opening[1])})\\?.)*").match(text, start)
        assert quoted is not None
        return quoted.span()

    value_start = _UNQUOTED.match(text, start, start + _JUDGED_LETTERS)
    value = value_start[0].rstrip(".,;)]}") if value_start else ""
    if not value or _CODE.match(value) or value == name or (is_flag and value.startswith("-")):
        return None
    # After a bracket or a comma, `token=name` is an argument in a line of code.
    in_code = separator != "=" or text.endswith(("(", ", "), 0, name_match.start())
    is_word = not in_code and re.fullmatch(r"[\w-]{6,}", value)
    if not (is_certain or is_word or _looks_random(value)):
        return None
    whole_value = _UNQUOTED.match(text, start)
    assert whole_value is not None
    return start, start + len(whole_value[0].rstrip(".,;)]}"))


def _looks_random(value: str) -> bool:
    """Whether a value is more like a generated token than like a word, a number or a variable."""
    if not re.fullmatch(r"[\w.+/=~-]{6,}", value) or re.fullmatch(r"[-+\d.e]{1,19}", value):
        return False
    if re.fullmatch(r"[a-z]+\d?d?(?:[_.](?:[a-z]+\d?|\d{1,3}))+|[\d.]+[a-z]{1,2}", value):
        return False
    return len(value) >= 16 or any(letter.isdigit() for letter in value)
