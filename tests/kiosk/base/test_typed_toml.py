import pytest

from kiosk.base.errors import UserError
from kiosk.base.typed_toml import read_toml

TEXT = '# Zoë’s\n[bar]\nname = "Café “Zoë”"\nnote = """one\ntwo"""\n'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "typed.toml"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_means_the_same_however_it_was_saved(file, encoding, newline):
    file.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert read_toml(file) == {"bar": {"name": "Café “Zoë”", "note": "one\ntwo"}}


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("edge = “top”", "curly quotes"),
        ('edge = "top”', "curly quotes"),
        ("decks = [‘a’]", "curly quotes"),
        ("edge = top", "put text in straight quotes"),
        ("gpio = { left = GPIO17 }", "put text in straight quotes"),
        ('edge = "top', "close the text"),
        ("dry = True", "small letters"),
        ("volume = 3", "given twice"),
        ("[sound]", "given twice"),
        ("[seats.1", "close the heading"),
        ("dry: true", "name = value"),
        ("; a remark", "comment with #"),
        ("dry =", "give a value"),
        ("position = 0,5", "with a point"),
        ("position = .5", "0 before the point"),
        ("gpio = 07", "leading 0"),
        (r'deck = "C:\Users\me"', "write / in a path"),
        ('decks = ["a" "b"]', "comma"),
        ("gpio = { left = 1 ok = 2 }", "comma"),
        ("reduced motion = true", "join the words"),
        ("dry\u3000= true", "plain space"),
        ("```toml", "remove this line"),
    ],
)
def test_a_slip_is_reported_with_the_file_the_line_and_the_fix(file, line, fix):
    file.write_text(f"[sound]\nvolume = 6\n{line}\nlast = 1\n", encoding="utf-8")
    with pytest.raises(UserError) as raised:
        read_toml(file)
    assert str(raised.value).startswith(f"{file}, line 3: ")
    assert fix in str(raised.value)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"#" * 1_000_001, "over 1 MB", id="huge"),
        pytest.param(b"PK\x03\x04\x81\x8d", "not plain text", id="zip"),
        pytest.param(b"a = " + b"[" * 5000, "deeply nested", id="deep"),
        pytest.param(b"a = " + b"9" * 5000, "too long", id="long number"),
    ],
)
def test_what_is_no_settings_file_is_refused(file, data, cause):
    file.write_bytes(data)
    with pytest.raises(UserError, match=cause):
        read_toml(file)


def test_no_break_spaces_count_as_plain_ones_outside_quotes(file):
    file.write_text('\u00a0name\u00a0=\u00a0"a\u00a0b"', encoding="utf-8")
    assert read_toml(file) == {"name": "a\u00a0b"}


def test_a_missing_file_is_named(file):
    with pytest.raises(UserError, match=r"typed\.toml: cannot be read: No such file"):
        read_toml(file)
