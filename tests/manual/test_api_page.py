import doctest

from judge.rulebook.files import built_in


def test_the_api_page_shows_what_the_functions_return():
    result = doctest.testfile(str(built_in("site") / "api.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 5
    assert result.failed == 0
