"""The editor loses nothing: not to a link, a reload, Back or another era, nor to a slow, failed or offline request."""

import pytest
from playwright.sync_api import expect

from judge.publish.links import fragment

from .editing import Network

BOARD = {
    "phase": "battle",
    "A": {"monsters": ["Blackwing - Shura the Blue Flame"], "hand": ["Blackwing - Kalut the Moon Shadow"]},
    "B": {"monsters": ["Lyla, Lightsworn Sorceress"], "hand": ["Honest"]},
    "ruleset": "edison",
}
RELEASED_LINK = (
    "s=hY_BDoIwDEB_Zel5_gA3ORgT8eTRcKjQMOLYyNpJCOHfbTgZYvTc19fXBUaHTFDAA0U8gYUjFAsMMbBQYijuUHpsnlMfOnMwN5cTGnFkSp_JnDwO"
    "BLUFh6Hdsxf0WTb2GmPQVWzjBPVqodyfqGaP1lR954SnmBSOqaFEzJ_ycwzEshlS9sQk2k1tzzFo9-hxVmoBfUQjdPQ33IJg6jbNj4LVqrOR_oVC"
    "O-v3F9d6fQM&r=edison"
)
"""What commit f0462bb wrote for `BOARD` after the attack and Kalut."""


@pytest.fixture
def board(page, served, editor_on):
    return editor_on(page).open(f"{served}editor.html#{fragment(BOARD)}")


@pytest.fixture
def own_board(own_page, served, editor_on):
    return editor_on(own_page).open(f"{served}editor.html#{fragment(BOARD)}")


@pytest.fixture
def passed(board):
    """B has let the chance go by to chain Honest to Kalut."""
    for move in ("A attacks with", "A activates Blackwing - Kalut", "B passes"):
        board.tap(move, "#ed-moves")
    return board


@pytest.fixture
def network(page):
    return Network(page)


def test_a_link_holds_the_passes_and_undo_takes_back_one(passed, phone, editor_on):
    passed.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    passed.page.get_by_role("link", name="Skip to the content").evaluate("(link) => link.click()")
    passed.tap("Copy link")
    expect(passed.page.locator("#ed-status")).to_contain_text("Copied")
    link = passed.page.evaluate("navigator.clipboard.readText()")
    assert link == passed.page.url
    with phone() as page:
        shared = editor_on(page).open(f"{link}.")
        assert shared.shown == passed.shown
        expect(page.locator("#ed-ruling .answer")).to_be_in_viewport(ratio=1)
        for editor in (passed.reload(), shared):
            editor.tap("Undo")
            expect(editor.button("B activates Honest")).to_contain_text("as chain link 2")
            editor.tap("B passes", "#ed-moves")
            editor.tap("B activates Honest", "#ed-moves")
        assert shared.shown == passed.shown and "A takes 1700 battle damage" in shared.answer


def test_so_do_a_reload_back_a_title_and_another_era(passed, served):
    before = passed.shown
    assert passed.reload().shown == before
    passed.page.goto(f"{served}rulings/tie.html")
    passed.page.go_back()
    assert passed.settle().shown == before
    passed.era("modern")
    assert "as chain link 2" not in passed.page.inner_text("#ed-moves")
    passed.era("edison")
    assert passed.shown == before
    passed.unfold("Title and settings")
    passed.type("Title", "Table 4", leave=True)
    assert passed.settle().scenario["title"] == "Table 4" and passed.shown[:3] == before[:3]


def test_a_link_of_the_first_release_opens(page, served, editor_on):
    editor = editor_on(page).open(f"{served}editor.html#{RELEASED_LINK}")
    editor.tap("B activates Honest")
    assert "A takes 300 battle damage" in editor.answer


def test_a_link_that_is_cut_short_says_so_and_stays(page, served, editor_on):
    editor = editor_on(page).open(f"{served}editor.html#{RELEASED_LINK[:40]}")
    assert "cut short" in editor.alert and page.url.endswith(RELEASED_LINK[:40])
    editor.tap("New board")
    expect(page.get_by_label("Add a card")).to_be_visible()


def test_a_link_stays_while_its_request_fails(page, served, editor_on, network):
    network.state = "cut"
    editor = editor_on(page).open(f"{served}editor.html#{RELEASED_LINK}")
    assert "cannot be reached" in editor.alert and page.url.endswith(RELEASED_LINK)
    network.release()
    editor.tap("Try again")
    assert (len(editor.scenario["play"]), editor.alert) == (2, "")


def test_typed_text_outlasts_another_era_a_move_and_a_reload(board):
    board.unfold("As a file")
    board.page.get_by_label("The scenario as YAML").fill("title: my draft")
    board.type("Add a card", "mirror fo")
    board.era("modern")
    board.tap("A attacks with")
    board.reload()
    assert board.scenario == {"title": "my draft"}
    expect(board.page.get_by_label("Add a card")).to_have_value("mirror fo")
    board.unfold("As a file")
    board.tap("Discard the draft")
    assert (board.scenario["ruleset"], len(board.scenario["play"])) == ("modern", 1)


def test_a_board_comes_back_from_another_game(passed):
    before = passed.shown
    passed.era("starlight")
    expect(passed.page.locator("#ed-note")).to_contain_text("comes back")
    passed.reload().era("edison")
    assert passed.shown == before


def test_there_are_three_ways_back_from_a_new_board(passed):
    before = passed.shown
    for way in ("Back", "Undo", "Reopen the last board"):
        passed.tap("New board")
        assert passed.reload().scenario == {"ruleset": "edison"}
        passed.page.go_back() if way == "Back" else passed.tap(way)
        expect(passed.page.locator("#ed-ruling .answer")).to_be_visible()
        assert passed.settle().shown == before, way


@pytest.mark.parametrize("state", ["open", "held"])
def test_a_life_total_that_is_typed_and_a_tap_on_a_play_both_happen(board, network, state):
    network.state = state
    board.type("Life of B", "2500")
    board.button("A attacks with").click(delay=150)
    network.release()
    assert (board.settle().scenario["B"]["life"], len(board.scenario["play"])) == (2500, 1)


def test_a_slow_answer_does_not_write_over_what_is_being_typed(board, network):
    network.state = "held"
    board.tap("Main 1", "#ed-phase", wait=False)
    board.type("Life of A", "250")
    network.release()
    board.settle().type("Life of A", "0", leave=True)
    assert (board.settle().scenario["A"]["life"], board.scenario["phase"]) == (2500, "main")


def test_a_double_tap_is_one_tap_while_the_answer_is_slow(board, network):
    network.state = "held"
    board.type("Add a card", "sangan")
    board.button("A hand").dblclick()
    board.page.keyboard.press("Escape")
    board.add("gorz", "B hand", wait=False)
    board.button("A attacks with").dblclick()
    expect(board.page.locator("#ed-status")).to_be_visible()
    network.release()
    scenario = board.settle().scenario
    assert (scenario["A"]["hand"][1:], len(scenario["B"]["hand"]), len(scenario["play"])) == (["Sangan"], 2, 1)
    assert board.alert == ""


def test_a_request_that_hangs_shows_progress_and_then_an_error(own_board):
    board, network = own_board, Network(own_board.page)
    board.page.clock.install()
    address, network.state = board.page.url, "held"
    board.tap("A attacks with", wait=False)
    expect(board.page.locator("#ed-status")).to_have_text("Working…")
    network.wait_for_a_request()
    board.page.clock.fast_forward(21_000)
    assert "no answer in" in board.settle().alert and board.page.url == address
    network.state = "open"
    board.tap("Try again")
    assert len(board.scenario["play"]) == 1


def test_the_menu_and_the_board_agree_when_a_change_of_era_fails(passed, network):
    before, network.state = passed.shown, "cut"
    passed.era("modern")
    menu = passed.page.get_by_label("Era", exact=True)
    assert "cannot be reached" in passed.alert and (menu.input_value(), passed.shown) == ("edison", before)
    network.release()
    passed.tap("Try again")
    assert (menu.input_value(), passed.scenario["ruleset"]) == ("modern", "modern")


def test_what_is_done_offline_is_kept_to_be_tried_again(own_board):
    board = own_board
    address = board.page.url
    board.page.context.set_offline(True)
    board.type("Life of B", "2500", leave=True)
    board.settle().add("sangan", "B field")
    assert "cannot be reached" in board.alert and board.page.url == address
    expect(board.page.get_by_label("Add a card")).to_have_value("sangan")
    board.page.context.set_offline(False)
    board.tap("Try again")
    assert (board.scenario["B"]["life"], board.scenario["B"]["monsters"][1:]) == (2500, ["Sangan"])
    expect(board.page.get_by_label("Add a card")).to_have_value("")
