import pytest

from judge.publish.catalogue import title_of


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("atk-and-def", "ATK and DEF"),
        ("cards-a-d", "Cards A–D"),
        ("more_cards_s", "More cards S"),
        ("after-a-battle", "After a battle"),
    ],
)
def test_a_topic_is_titled_after_its_file(name, title):
    assert title_of(name) == title
