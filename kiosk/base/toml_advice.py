"""Turns the TOML parser's complaint into advice that the person who typed the file can follow."""

import re

#: A string of any of TOML's four kinds, or a comment. One that is never closed runs to the end of
#: its line or of the file.
STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\.?|"(?!""))*+"*'
    r"|'''(?:[^']|'(?!''))*+'*"
    r'|"(?:[^"\\\n]|\\[^\n]?)*+"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*",
    re.DOTALL,
)
PATH_ADVICE = "write / in a path, in place of \\"

_QUOTE = 'put text in straight quotes, as in "text"'
#: Advice for common mistakes. Each pattern is searched for in the parser's error message followed
#: by a newline and the faulty line. The message starts with "In a list" if the line does. The first
#: pattern that matches gives the advice.
_FIXES = {
    r"twice|overwrite|Duplicate": "this is given twice; keep one",
    r"(\n|[=\[,{])\s*[“”„‘’«»]|(\n|=)\s*\"[^\"]*[“”][^\"]*$": 'change curly quotes to straight (")',
    r"\n[^\"#]*[\u00a0\u202f\u3000]": "retype the spaces: one is not a plain space",
    r"=\s*(True|TRUE|False|FALSE)\b": "write true and false in small letters",
    r'(Unescaped|hex value|Unicode scalar).*\n|\n[^"]*"[^"]*\\"[^"]*$': PATH_ADVICE,
    r"\n\s*```": "remove this line, which was copied along with the settings",
    r"\n\s*(;|//)": "start a comment with #",
    r"\n[^\"]*'[^']*\w'\w": 'put text that has an apostrophe in double quotes, as in "it\'s"',
    r'\n[^"]*"[^"]*"\w[^"]*"[^"]*"': 'write \\" for a quote that is part of the text',
    r'\n[^"]*("[^"]*"[^"]*)*"[^"]*$': 'close the text with a straight quote (")',
    r"^In a list.*\n\s*(\[|[\w-]+\s*=)": "close the list above with ]",
    r"Invalid value\n(.*,)?\s*,": "remove the extra comma",
    r"^In a list: Invalid value": _QUOTE,
    r'^In a list: Unclosed array\n\s*"[^"]*",?\s*]?\s*(#.*)?$': (
        "put a comma at the end of the entry before it, and close the list with ]"
    ),
    r"Unclosed array": "put a comma after each entry of the list, and close it with ]",
    r'Expected newline.*\n.*=\s*"[^"]*"\s*,\s*"': 'put several entries in a list, as in ["a", "b"]',
    r"\n\s*\[[^\]]*$": "close the heading with ]",
    r"\n[^=\[]*$": "write a setting as name = value, and start a comment with #",
    r"=\s*(#.*)?$": "give a value after the =",
    r"=\s*\d+,\d+\s*(#.*)?$": "write a decimal with a point, as in 0.5",
    r"=\s*\.\d": "write a 0 before the point, as in 0.5",
    r"=\s*[+(]*(\d[ ()./-]*){5}": 'put a phone number in straight quotes, as in "01632 960123"',
    r"=\s*0\d": "leave out the leading 0",
    r"Expected newline.*\n[^\"]*=\s*\d+ *[^\W\d]": f"give the number alone, or {_QUOTE}",
    r"Invalid value\n.*=\s*\[?\s*([^\W\d]|[~/])": _QUOTE,
    r"Unclosed inline": "put a comma between the settings, and close them with } on the same line",
    r"Expected '=' .*\n\s*\w+ +\w": "join the words of a name with _",
}


def skeleton(text: str) -> str:
    """Return TOML with each string replaced by one letter, and without its comments."""
    return STRING_OR_COMMENT.sub(
        lambda found: ("" if found[0][0] == "#" else "s") + "\n" * found[0].count("\n"), text
    )


def explain(message: str, text: str) -> str:
    """Return the number of the line that the parser's `message` is about, and how to mend it."""
    # Before Python 3.14, the place is given only in the message.
    complaint, _, place = message.rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    number = int(found[1]) if found else text.rstrip().count("\n") + 1
    lines = text.split("\n")
    line = lines[number - 1][:200]
    before = skeleton("\n".join(lines[: number - 1]) if found else text)
    in_a_list = before.count("[") > before.count("]")
    if in_a_list and not found:
        advice = "close the list with ]"
    else:
        clues = f"{'In a list: ' if in_a_list else ''}{complaint}\n{line}"
        fixes = (fix for pattern, fix in _FIXES.items() if re.search(pattern, clues))
        advice = next(fixes, complaint[:80].lower())
    shown = "".join(c if c.isprintable() else " " for c in line.strip()[:60])
    return f"line {number}: cannot read `{shown}`: {advice}"
