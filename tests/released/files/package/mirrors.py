from judge.engine.definitions import Action

from judge.games import vocabulary

WORDS = vocabulary("plain").copy()
WORDS.sentences["steps.life-swapped"] = "{{ player }} swaps life with the opponent, and has {{ life }}."


@WORDS.actions.word("swap-life")
def swap_life(source):
    """Called once, with what the card says under the word. `run` says whether it did anything."""

    def run(act, cards):
        you, other = act.player, act.player.other
        you.life, other.life = other.life, you.life
        act.duel.note("life-swapped", player=you.label, life=you.life)
        return True

    return Action(run)
