import pytest

from rules.errors import InvalidInputError
from rules.text_files import TextFile, read_text

ROSTER = "name;weapons\nJosé Peña;Henry\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
UNICODE += ["utf-32", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_every_form_of_unicode_gives_the_same_text(encoding):
    content = ROSTER.replace("\n", "\r\n").encode(encoding)
    assert read_text(content, "") == TextFile(ROSTER, is_unicode=True)


@pytest.mark.parametrize(
    ("text", "encoding"), [(ROSTER, "cp1252"), ("name;weapons\nИлья;Henry\n", "cp1251")]
)
def test_a_windows_code_page_is_read_and_known_for_a_guess(text, encoding):
    assert read_text(text.encode(encoding), "") == TextFile(text, is_unicode=False)


def test_plain_ascii_is_no_guess():
    assert read_text(b"name\nLou\n", "").is_unicode


def test_an_accent_far_down_a_long_file_counts():
    text = "name\n" + "Lou\n" * 100_000 + "José\n"
    assert read_text(text.encode(), "").text == text


def test_bytes_that_are_not_text_are_refused_with_the_advice():
    with pytest.raises(InvalidInputError, match="Save it again"):
        read_text(bytes(range(256)), "Save it again.")
