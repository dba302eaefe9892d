import pytest

from bot.map_files import read_map_file
from bot.tutorial.fight import tutorial_lobby
from rules.errors import InvalidInputError
from tests.rules.maps.exports import two_rooms


@pytest.mark.parametrize("before", ["```json\n", "// My map\n", "```json" + "\n" * 20_000], ids=len)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_export_with_text_before_it_is_refused_with_the_cure(before, encoding):
    content = (before + two_rooms().decode()).encode(encoding)
    with pytest.raises(InvalidInputError, match="Universal VTT export, remove"):
        read_map_file(content, "Ours")


def test_a_fault_inside_good_toml_says_nothing_of_exports():
    content = tutorial_lobby().map.replace("width", "breadth").encode()
    with pytest.raises(InvalidInputError) as refusal:
        read_map_file(content, "Ours")
    assert "VTT" not in str(refusal.value)
