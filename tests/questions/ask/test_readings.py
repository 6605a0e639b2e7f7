"""Kinds of wording that are easily misread. The answers are model-labelled."""

import json
from pathlib import Path

import pytest

from judge import games
from judge.questions.ask import ask
from judge.questions.replies import reply
from judge.questions.replies.question import read
from judge.questions.replies.stored import Collection

READ = """
edison   no   my sangan gets hit by caius. do i search?
edison   no   i set mirror force this turn, can i activate it this turn
edison   yes  can kuriboh be discarded during damage calc on my opponent's attack
modern   no   can brionac return my own card to hand
edison   yes  can brionac return my own card to hand
edison   no   i control just one monster and he torrentials, can i use starlight road
edison   no   can i change battle position after attacking?
edison   yes  my 1900 attacker attacks their 2000 def monster, do i take damage?
edison   no   my shura attacks their cyber dragon, do i win the battle?
edison   yes  my jujitsu master is in defense and gets destroyed by battle, does the attacker go on top of the deck?
edison   yes  he chains mst to my bottomless, does his monster still get banished?
edison   yes  my tomato dies in battle, can i special summon sangan?
edison   no   my tomato dies in battle, can i summon caius?
edison   no   can i special summon gale if i only control another gale?
edison   yes  he attacks my shura, can i drop kalut on his attack?
edison   yes  can i use waboku on his attack?
edison   yes  can i use honest if my light monster is being attacked?
edison   yes  if my monster gets mind controlled can he synchro with it?
edison   no   took his luster dragon with mind control. can i attack with it?
edison   yes  i brain control his luster dragon. can i attack with it?
edison   yes  my 0 atk monster attacks his 0 atk monster. is anything destroyed?
edison   yes  my shura attacks his sangan, is there battle damage?
edison   yes  my opponent bribes my mirror force, do i draw a card?
edison   no   my opponent bribes my mirror force, does he draw a card?
edison   no   i activate brain control and he chains book of moon on the target, do i still take it?
edison   no   we're already in dmg step, can he still flip compulse on my attacker
modern   no   can i flip mirror force once the damage step has begun?
modern   yes  honest before damage calculation, thats fine right?
edison   yes  he flip summons an archfiend soldier. bottomless ok?
modern   yes  he activates heavy storm, can i chain waboku? it was set last turn
edison   yes  does ignition priority exist in this format
modern   no   is ignition priority still a thing
edison   yes  is mirror force spell speed 2?
edison   no   is solemn spell speed 2?
modern   no   goyo guardian with gale as tuner, allowed?
edison   yes  if i equip axe of despair to his face up reaper does it die
edison   yes  i tribute dandylion for raiza. do i still get the fluff tokens?
modern   no   can brionac bounce twice in a turn?
edison   yes  can i chain kuriboh to honest?
edison   yes  does rai-oh stop sangan
edison   no   does rai-oh stop gorz
edison   yes  does consecrated light stop caius from being summoned?
edison   yes  does macro stop sangan from searching?
edison   no   my set monster just got flipped by the attack, can i mirror force now?
edison   yes  firedog runs over a tomato, can i get flamvell magician from the deck?
edison   yes  is rush recklessly ok to flip at the start of the damage step?
edison   yes  wulf got milled off charge of the light brigade, does he come out?
edison   no   does goblin zombie search if its milled from the deck?
edison   yes  if dandy gets milled by card trooper do i get the tokens?
modern   yes  does junk synchron get its effect on normal summon if i have plaguespreader in grave?
edison   yes  does oppression work on battle fader?
edison   yes  can i use my opponents oppression?
modern   no   i searched d.d. crow with sangan, can i use it this turn?
edison   yes  two sangans die in the same turn, do i get both searches?
modern   no   two sangans die in the same turn, do i get both searches?
modern   yes  plaguespreader came back with its own effect and i synchro with it, is it banished?
modern   yes  can i use enemy controller to tribute a sheep token and steal his monster?
edison   no   i have two goat tokens from last turn. can i tribute one for caius?
edison   yes  can i dprison a stardust dragon thats attacking?
edison   yes  if jinzo gets booked can i use traps again?
edison   no   does marshmallon burn if it was already face up when attacked?
edison   no   can i flip needle ceiling with only 3 monsters on the field?
edison   no   can i activate icarus attack with no winged beast on my field?
edison   no   does airknight draw if i waboku the attack?
modern   no   he attacks my reaper with airknight while i have waboku active. does he draw?
edison   yes  does black whirlwind trigger when i normal summon shura?
edison   no   can i DDV by tributing a 1800 atk shura?
modern   no   if i dust tornado his sakuretsu in response is my attacker saved?
modern   yes  he summons DAD, can i bottomless before he gets to pop anything?
edison   no   he summons DAD, can i bottomless before he gets to pop anything?
modern   no   sim wont let me use kalut during damage calculation. should it be allowed?
edison   yes  don zaloog attacks over a smaller attack position monster, do i get the discard?
edison   yes  can i use vayu's effect under skill drain?
edison   no   can i solemn a super poly?
edison   no   compulsed my stardust, does it go to my hand?
edison   yes  skill drain is already up and he summons jinzo. is jinzo negated?
edison   no   can solemn stop honest from the hand?
edison   yes  can blizzard bring back shura when i normal summon it?
edison   no   tomato gets hit by sakuretsu, do i get to summon?
edison   yes  Goyo attacks my Catastor. Is Goyo destroyed before damage calculation?
edison   no   can i attack again with the same monster after magic cylinder negates the attack?
edison   no   can i flip torrential when a monster is set?
edison   yes  does ha des stop mystic tomato from floating?
modern   yes  does axe of despair go to the grave if the monster gets booked?
modern   no   can call of the haunted revive a monster from my opponents grave?
modern   no   can call of the haunted summon in defense position?
edison   no   does waboku stop sangan?
edison   no   does waboku stop skill drain?
edison   yes  does mst stop skill drain?
modern   no   can i change battle position the turn a monster was summoned?
edison   yes  does my opponent draw off dark bribe?
modern   no   does thunder king stop me drawing off upstart goblin?
edison   no   can i normal summon twice in one turn?
modern   no   can i tribute for enemy controller under mask of restrict
modern   no   can i use one for one to summon sangan?
edison   yes  he targets a monster with call of the haunted and i chain crow on it, does that stop the summon?
edison   yes  i used sangan to search exiled force, can i use its effect this turn?
edison   no   i summon stratos and use his search. do i also have priority to use an ignition effect?
modern   yes  does skill drain stop catastor from destroying the monster it battles?
edison   no   can i divine wrath jinzo's trap lock?
edison   yes  he used gale on my monster and then i kill gale. is my monster still halved?
edison   yes  does mst stop a continuous trap like call of the haunted if i chain it?
edison   yes  can dark end send a facedown
edison   yes  Can Oppression negate Murmillo tagging out?
edison   yes  Besti attacked under skill drain, can he still tag out
edison   no   coth, he chains mst. does my monster come back
edison   no   sangans summon got horn of heavened, search?
edison   no   Goyo attacks DDWL and she banishes them both. Do I get to steal her?
edison   yes  does rekindling go through necrovalley
edison   no   Can Beckoning Light be activated with an empty hand?
edison   no   My opponent holds three cards. May I use Trap Dustshoot?
edison   yes  i attack his krebons, he pays 800 and i chain book of moon on krebons. is my attack negated?
edison   no   can mst target itself
edison   yes  Three DARKs and two LIGHTs in grave. Can I summon Dark Armed?
edison   no   is arcanite's pop once per turn?
edison   yes  is gale once per turn?
edison   no   does my own dark simorgh stop me setting?
edison   yes  does his dark simorgh stop me setting?
edison   yes  Flip summoned Snowman Eater with no other face-up monsters around. Does it have to kill itself?
edison   yes  can i chain waboku to his attack or is that too late?
edison   no   he has jinzo. can i flip mirror force just to get it off my field?
edison   no   i have no cards in hand, can i raigeki break so he cant attack?
edison   yes  can herald of orange light negate sangan even though sangan activates in the grave?
edison   no   he summons a monster and it's sangan, can i bottomless?
edison   no   he summons a monster, it's 1400. bottomless ok?
edison   yes  i have two beasts, rescue cat and ryko. can i tribute rescue cat for caius?
edison   yes  he has 5 in hand and 3 in deck, may i play Card Destruction to deck him out?
edison   no   i have 2 darks and a light in grave, can i summon dark armed?
edison   no   my monster zones are full, can i call of the haunted?
edison   yes  mobius targets 2 of my backrow, can i starlight road?
edison   no   can i solemn the monster he revived with call of the haunted?
edison   no   shura attacks into mirror force, does it survive?
edison   yes  can i summon barbaros without tributes?
edison   yes  does sangan trigger off being tributed?
edison   no   is a facedown monster a legal target for book of moon?
edison   no   can i honest a non light monster?
edison   no   Plasma was summoned properly and died. CotH?
edison   yes  does goyo get bounced if he compulses it?
edison   no   does goyo go to my hand if he compulses it?
edison   yes  dark hole kills my dandylion. does it get its effect?
edison   yes  macro is out. does exiled force still pop a monster if i tribute it?
edison   yes  i discard dandylion for hand size, do i get tokens?
edison   yes  i set mirror force last turn, he attacks, can i flip it?
edison   no   i special summon gale with black whirlwind up. does whirlwind trigger?
starlight yes can awaken transform star squire?
"""


@pytest.fixture(scope="module")
def collection():
    return Collection.around([])


@pytest.fixture(scope="module")
def asked(collection):
    """As `reply` asks, without the rulings that it offers."""

    def call(typed, ruleset="edison"):
        question = read(typed, [games.load(ruleset)])
        return ask(
            question.text, question.games, question.mentions, stored=lambda e: collection.having(e, question.terms)
        )

    return call


@pytest.mark.parametrize("line", READ.strip().splitlines())
def test_a_wording_is_read_as_it_is_meant(line, asked):
    ruleset, answer, question = line.split(maxsplit=2)
    result = asked(question, ruleset)
    assert result["answer"] == answer, result["summary"]


NEVER_WRONG = """
edison   no   does spirit reaper survive battle with skill drain up
edison   yes  does deck dev destroy the kalut in my hand
edison   yes  sangan gets crowed before its effect activates, do i still search
modern   no   sangan gets crowed before its effect activates, do i still search
edison   no   monster was summoned at chain link 2, can i still bottomless it?
edison   no   is it legal to pay my last life points as a cost
modern   yes  is it legal to pay my last life points as a cost
edison   no   can i use sakuretsu on a replayed attack?
edison   no   he jammers my brain control. do i get the 800 back?
edison   no   can i use kuriboh against magic cylinder damage?
edison   yes  does battle fader end the battle phase?
edison   no   can i use icarus attack on just one card?
edison   no   opp's shura is on the field. can i bottomless it?
edison   no   does spirit reaper get destroyed by book of moon?
edison   no   he summons jinzo and i bottomless it, does it get banished?
edison   yes  his royal decree was destroyed, can i use bottomless?
edison   yes  he attacks my shura, can i respond with kalut?
edison   yes  does absolute zero wipe their monsters if it gets compulsed?
edison   yes  does a flip effect still activate if the monster was destroyed by the attack
edison   yes  does reflect bounder burn the attacker's controller before damage calc?
edison   yes  i use solemn on heavy storm, do i lose life points?
edison   no   can i synchro normally with vayu on the field?
edison   no   Reaper hits me directly but I had Waboku up. Do I discard?
edison   yes  Two Black Whirlwinds out, I normal Shura. Do I get to search with both?
edison   yes  can arcanite pop twice in one turn
edison   yes  can war chariot negate kalut during damage calc
edison   yes  Skill Drain is face-up. If Lonefire tributes itself do I still get Tytannial?
edison   no   I attack into a set Ryko and it targets my monster. My Body as a Shield from hand, ok?
edison   yes  I have exactly 3 darks in grave but also 2 lights and an earth. Can I summon Dark Armed?
edison   no   He targets my Reaper with Brain Control and I Solemn it. Does Reaper still blow up for being targeted?
edison   no   mind control his set monster, tribute for caius. legal?
edison   no   He declares an attack, I flip T-Roar. Does that attack stop?
edison   yes  I flip summon Snowman Eater and there's no other face up monster. Does it have to kill itself??
edison   no   chained coth as cl2 on green gadget, search?
edison   no   can i use machine tokens for chimeratech fortress
edison   no   can i flip apophis with five monsters already out?
edison   no   Can I use his facedown machine for Chimeratech Fortress?
edison   no   Can I special a second Grandmaster from hand while Skill Drain is up?
edison   no   does skill drain stop drill warrior from coming back
edison   yes  Can Delta Crow be used from hand on my opponent's turn with three Blackwings?
edison   no   Do I have to tribute for his Ectoplasmer during his end phase?
edison   no   Junk Synchron revives Substitoad and Toad tributes itself. do I get a frog?
edison   no   took a direct hit on an empty board with gorz AND trag in hand. can i drop both in the same chain
goat     no   we both have a TER out. can mine attack
starlight no  can i chain fire bolt from my hand
edison   no   reaper hits direct but i waboku'd. do i discard
edison   yes  does book of eclipse also flip up monsters he set normally
edison   no   does kuriboh save my monster too
edison   yes  i control a gale and a bora, can i special another gale?
edison   no   no lightsworns in grave yet. can lumina discard one and revive it
edison   no   fortress dies in battle under fissure, do i get the pop
edison   no   Firedog vs another 1900, both die. Do I summon?
edison   no   necrovalley is up, can i drop sorc
edison   no   I Dust Tornado his card and he chains MST on that same card. Do I get to set?
edison   no   trap hole on a special summoned cyber dragon?
edison   no   May I activate Heavy Storm on an empty field?
edison   no   Can I activate Moray of Greed with one WATER monster in my hand?
edison   yes  Divine Wrath negates Dark Armed Dragon's effect. Is the DARK monster still banished?
edison   yes  Armageddon Knight is revived and activates. Can Swallow Flip negate it?
edison   yes  Can Monster Reborn revive a Ryu Senshi that was properly summoned?
edison   no   can i reveal gyzarus with future fusion to dump bestiari and another glad
edison   yes  Can Pulling the Rug negate Armageddon Knight on its normal summon?
edison   no   can i use book of moon just to negate heavy storm
edison   no   can i pot of avarice, i only want to draw and i have 3 monsters in grave
edison   no   I want to use it in the damage step. can i flip compulsory?
edison   no   can i kalut even though it's not a blackwing
edison   no   can i use honest even though my monster is dark
edison   no   can i summon dark armed because i have 4 darks
edison   no   his graveyard is empty, can i crow
edison   no   i brain control his sangan and it dies. does it go to my graveyard?
edison   no   can gale pump my shura
edison   no   reaper attacks under waboku, does he discard?
"""


@pytest.mark.parametrize("line", NEVER_WRONG.strip().splitlines())
def test_what_may_not_be_read_whole_is_never_answered_wrongly(line, asked):
    ruleset, answer, question = line.split(maxsplit=2)
    result = asked(question, ruleset)
    assert result["answer"] in (answer, "decline"), result["summary"]


@pytest.mark.parametrize(
    ("question", "why"),
    [
        ("can tytannial negate black rose", "two ways"),
        ("Does Shadow-Imprisoning Mirror let me kill Armor Master in battle?", "why not"),
        ("Cydra is summoned, Bottomless, and I chain Shrink on my Cydra. Does it live?", "no board"),
        ("arcanite's attack after popping one card?", "does not say what is asked"),
        ("Herald of Orange Light / Macro Cosmos?", "does not say what is asked"),
        ("bestiari is facedown and laquari is faceup, can i still contact for gyz", "why not"),
        ("scrap-iron scarecrow vs dark simorgh?", "does not say what is asked"),
        ("does night assailant trigger when discarded as a cost?", "no board"),
        ("when do i get to use the spell diamond dude hit?", "what part"),
        ("when do i pay for the brain control steal?", "one part of the effect"),
        ("I control Black Garden and activate Scapegoat. How many rose tokens are summoned?", "why not"),
        ("can the monster firedog summons attack this battle phase", "what part"),
        ("Hyper Hammerhead with Fighting Spirit equipped loses a battle to Goyo. What happens?", "save a card"),
        ("when does he draw for dark bribe", "may come later"),
        ("when do i draw for super rejuv", "may come later"),
        ("Can Thought Ruler Archfiend negate Sakuretsu Armor?", "did not say"),
        ("Can I chain Starlight Road to my own Heavy Storm?", "did not say"),
    ],
)
def test_a_rival_reading_a_lost_word_or_a_shaky_board_gives_no_answer(question, why, collection):
    result = ask(question, [games.load("edison")], stored=collection.having if "two" in why else lambda _: ())
    assert result["answer"] == "decline" and why in result["summary"], result["summary"]


@pytest.mark.parametrize(
    "question", ["Can Thought Ruler negate Sakuretsu Armor?", "Can I chain Starlight Road to my own Heavy Storm?"]
)
def test_a_stored_ruling_lends_the_board_that_could_not_be_built(question, collection):
    assert ask(question, [games.load("edison")], stored=collection.having)["answer"] == "yes"


def test_what_a_stored_ruling_expects_does_not_decide(collection):
    question, names = "Can I chain Starlight Road to my own Heavy Storm?", {"Starlight Road", "Heavy Storm"}
    forged = [{**each, "expect": {"verdict": "illegal", "answer": "no"}} for each in collection.having(names)]
    assert ask(question, [games.load("edison")], stored=lambda _: forged)["answer"] == "yes"


def test_no_question_that_is_easily_misread_gets_a_wrong_answer(asked, sample):
    for case in map(json.loads, sample(Path(__file__).with_name("misread.jsonl").read_text("utf-8").splitlines())):
        result = asked(case["question"], case["ruleset"])
        is_right = case["answer"] == (result["answer"] if case["answer"] in ("yes", "no") else result["value"])
        assert is_right or result["guessed"] or result["answer"] in ("decline", "depends"), case["question"]


def test_a_card_that_cannot_be_used_against_another_is_refused_with_its_reason():
    result = ask("can tytannial stop black rose nuke", [games.load("edison")])
    assert result["answer"] == "no" and "cannot be activated" in result["summary"] and "target" in result["summary"]


def test_a_bare_figure_that_a_player_has_is_life():
    result = ask("he has 1500 lp, i have 1200, i ring his airknight. who wins", [games.load("goat")])
    assert result["rulesets"]["goat"]["scenario"]["A"]["life"] == 1200 and "draw" in result["summary"]


def test_no_board_goes_past_the_turn_that_was_asked_about():
    result = ask("set surge this turn, can i flip it in this turns battle phase", [games.load("starlight")])
    assert result["answer"] == "no"
    assert result["rulesets"]["starlight"]["scenario"]["play"][1:-1] == [{"phase": "battle"}]


def test_no_question_in_players_style_is_answered_wrongly_and_nearly_all_are_answered(asked, sample):
    missed = []
    for case in map(json.loads, sample(Path(__file__).with_name("players.jsonl").read_text("utf-8").splitlines())):
        result = asked(case["question"], case["ruleset"])
        assert result["answer"] in (case["answer"], "decline", "depends"), case["question"]
        is_given = result["answer"] != "decline" and not result["guessed"]
        missed += [case["question"]] * (case["answer"] != "decline" and not is_given)
    assert len(missed) < 3, missed


def test_a_guess_that_no_known_dispute_bears_out_is_declined_with_rulings(collection):
    question, edison = (
        "i have two beasts, rescue cat and ryko. can i tribute rescue cat for caius?",
        [games.load("edison")],
    )
    assert ask(question, edison)["guessed"]
    result = reply(question, edison, lambda: collection)
    assert result["answer"] == "decline" and "misread" in result["unread"] and result["rulings"]


@pytest.mark.parametrize(
    "question",
    [
        "arcanite magician used one of his two counters, what is its atk?",
        "he has the only face-up x-saber on the field, can i use gottoms' emergency call?",
        "what happens if i revive shield worm with limit reverse?",
    ],
)
def test_a_count_that_the_board_would_not_keep_is_declined(question):
    assert ask(question, [games.load("edison")])["answer"] == "decline"


def test_a_no_does_not_rest_on_one_of_two_ways_to_negate():
    assert "which of its effects" in ask("does ryu senshi negate fissure?", [games.load("goat")])["summary"]


@pytest.mark.parametrize(
    ("question", "invented"),
    [
        (
            "opp special summons armageddon knight with call and uses the effect. can i pulling the rug",
            "destruction spell",
        ),
        ("opp has 1 monster. soul exchange it and tribute just that for malicious edge, is that ok", "A's monster"),
        ("My opponent has Kycoo in the field. I can use Nobleman of Crossout on his set monster?", "set Kycoo"),
        ("I activate Scapegoat. Once the four tokens are out, can he flip Torrential Tribute?", "token monsters"),
        ("Foolish Dandylion, get two fluffs. Can I tribute one of them for Caius right away?", "tributing Dandylion"),
        ("Stumbling is on his field. I summon Exiled Force, then MST the Stumbling. Chain order?", "set Stumbling"),
        (
            "Gearframe is equipped to Fortress and he nukes with Black Rose. Does Gearframe save it?",
            "wants to activate",
        ),
        ("Can Descendant tribute itself for the pop?", "Spy"),
        ("can i put two gearframes on one machina fortress", "choosing"),
        ("Do the monsters go back at end of turn with Creature Swap?", "banished"),
        ("I use Instant Fusion and then Book of Moon the monster. What happens in the end phase?", "main phase"),
    ],
)
def test_no_answer_is_about_another_board_than_was_told(question, invented, collection):
    result = ask(question, [games.load("edison")], stored=collection.having)
    assert invented not in result["understood"] and (result["answer"] == "decline" or "happens" not in question)


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("can test tiger be used on gyzarus", "Yes. Test Tiger can be activated"),
        ("Can MST target itself?", "cannot target itself"),
        ("He has Dimensional Fissure. Can I still tribute summon?", "tributing"),
        ("My Sangan with Malevolent Nuzzler gets Smashing Grounded. Chain order?", "A chains Malevolent Nuzzler"),
    ],
)
def test_the_point_of_the_question_is_on_the_board(question, said):
    result = ask(question, [games.load("edison")])
    assert said in f"{result['summary']} {result['understood']}"


def test_a_card_that_was_negated_and_destroyed_is_not_said_to_activate_again(collection):
    question = "Can Stardust negate Ancient Forest blowing up my attackers at the end of the battle phase?"
    summary = ask(question, [games.load("edison")], stored=collection.having)["summary"]
    assert summary.startswith("Yes.") and "again" not in summary


def test_being_attacked_is_not_attacking():
    result = ask("can hoplomus tag out after being attacked?", [games.load("edison")])
    assert "attacks with Hoplomus" not in result["understood"]


def test_a_refusal_to_negate_in_the_damage_step_leaves_room_for_counter_traps():
    question = "i attack a set ryko and it targets my monster, can i use my body as a shield?"
    assert "only counter traps and monster effects may negate" in ask(question, [games.load("edison")])["summary"]


def test_a_card_on_the_side_where_it_cannot_matter_gives_no_sure_answer(asked):
    result = asked("only machines in my grave and solidarity is up, whats my goblin zombies atk")
    assert result["guessed"] or "B controls face-up Solidarity" not in result["understood"]


def test_a_ruling_on_another_monster_bears_an_answer_out(collection, asked):
    question, edison = "he karma cuts my Great White, i chain book on it. is it still banished?", [games.load("edison")]
    assert not collection.having({"Karma Cut", "Great White"})
    result = asked(question)
    assert (result["answer"], result["guessed"]) == ("no", None) and ask(question, edison)["guessed"]


@pytest.mark.parametrize(
    "question",
    [
        "when in the damage step does trag come down",
        "archlord kristya dies while skill drain is active. where does she go",
        "Opp has Doomcal. I tribute Sangan for Raiza. Which one gets negated?",
        "Different Dimension Gate gets bounced by Trunade, what happens to the two monsters",
        "cyber jar flips and i only have 3 cards in deck, do i lose",
        "Lord of D. + Mirror Force ruling?",
        "I use Miracle Fertilizer on Tytannial, he chains DD Crow on her. What happens to my normal summon?",
        "jain mill vs light and darkness dragon in the end phase, what happens",
    ],
)
def test_an_open_question_gets_no_answer_to_another_one(question, collection):
    result = reply(question, [games.load("edison")], lambda: collection)
    assert result["answer"] == "decline" or result["understood"].startswith("When")


def test_a_trap_that_is_a_monster_has_been_activated(asked):
    assert "activates Zoma" in asked("does heavy storm kill zoma when its in the monster zone?")["understood"]


def test_a_reading_is_told_in_words(asked):
    assert "which was triggered earlier takes the lower link" in asked("sac sangan for raiza. chain order?")["summary"]
