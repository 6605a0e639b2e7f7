"""Whether a frame is what a clause says, in all but its nouns."""

from __future__ import annotations

from judge.questions.ask.binding import Binder
from judge.questions.ask.clauses import Clause
from judge.questions.ask.deeds import SUMMONS, does_strictly
from judge.questions.ask.fit import COSTS, OF_TIME, TOO_DEAR, UNLIKELY, Fit
from judge.questions.ask.frame import ABLE, DONE, FATE, MEANT, PAST, PLAY, STATE, Frame
from judge.questions.ask.plain import NUMBERS
from judge.questions.ask.record import Use
from judge.questions.staging.sketch import face_named

_SILENT = {"back", "into", "left", "standing", "there", "wish", "intends", "once-more", "at-once", "proper"}
_SILENT |= {"only", "not", "denied", "earlier", *OF_TIME}
"""The flags that no frame need have."""


def aptness(board: Binder, fit: Fit, clause: Clause, frame: Frame) -> float | None:
    """The cost of taking it so, or None if it cannot be."""
    use, is_asked = frame.use, clause is board.telling.asked
    lacking = _marks(board, clause, frame) - frame.marks - ({"twice"} if frame.kind in (ABLE, FATE) else set())
    is_anew = "once-more" in clause.flags and "twice" in clause.flags - frame.marks and bool(fit.frames)
    is_anew &= not any(use and (e.card, e.verb) == (use.card, use.verb) for e in _told(fit))  # "again", with another
    if lacking - ({"twice"} if is_anew else set()) or not _is_of_its_kind(board, fit, clause, frame):
        return None
    is_again = any(e is frame and not (k.is_implied or k.is_loose or "wish" in k.flags) for k, e in fit.frames.items())
    if is_again and not (clause.is_implied or clause.is_loose or clause.head) and frame.kind == PLAY:
        return None if not is_asked or "twice" in clause.flags else 1.5
    if is_again and is_asked and frame.kind == DONE and any(each.player for each in clause.subjects):
        return None
    if clause.head and (head := fit.frames.get(clause.head)) and use is not head.use:
        is_related = (frame.by | frame.to) & (head.by | head.to) - set("AB")
        return 0.5 if is_related and clause.link not in ("to", "for") else None
    if _is_misnamed(board, clause, frame) or (use and _is_not_meant(board, fit, clause, frame, use)):
        return None
    is_supposed = frame.kind in (MEANT, ABLE, FATE) and not (use and use.is_refused)
    if is_supposed and clause.times and not board.frames.has_reached(clause.times[-1]):
        return None
    is_untold = use and use.player != board.me and use.card not in fit.cards and not clause.hinderer
    is_theirs = (
        is_asked and clause.mode == "can" and is_untold and not any(e.player or e.owner for e in clause.subjects)
    )
    is_by_rule = use is None and frame.kind == DONE and "first-turn" not in clause.flags and clause.mode not in NUMBERS
    if is_by_rule and clause.mode == "can":
        return None
    cost = COSTS[frame.kind] + TOO_DEAR * bool(is_theirs) + UNLIKELY * bool(use and _is_retried(fit, clause, use))
    cost += UNLIKELY * (is_anew + is_by_rule - (frame.kind == ABLE and clause.is_passive))
    return cost + (0.3 * (clause.mode in NUMBERS) + 0.4 * ("aimed" not in frame.marks)) * (frame.kind == MEANT)


def _told(fit: Fit) -> list[Use]:
    return [each.use for each in fit.frames.values() if each.use]


def _marks(board: Binder, clause: Clause, frame: Frame) -> set[object]:
    """Those that the frame must have."""
    wanted: set[object] = {each for each in clause.flags - _SILENT if not each.startswith("whose")}
    wanted |= {f"to={clause.destination}"} if clause.destination else set()
    is_wished = (frame.use and frame.use.is_refused) or (frame.kind == PLAY and clause.verb not in ("usable", "use"))
    if clause.position and (clause.verb == "attack" or not is_wished):
        wanted.add(f"position={clause.position}")
    is_result = clause is board.telling.asked and frame.kind == MEANT and clause.mode != "can"
    is_result &= not (frame.use and frame.use.is_refused)
    if frame.kind not in (ABLE, FATE, STATE) and not is_result:
        side = board.sides(clause.turn)
        wanted |= {*(f"at={each}" for each in clause.times), *([f"turn={side}"] if len(side) == 1 else [])}
    if frame.kind in (MEANT, ABLE, FATE) and clause.verb in (*SUMMONS, "revive", "search", "turn"):
        wanted -= {"from=deck", f"position={clause.position}"}  # what has not happened has neither
    if frame.marks & {"from=fighters", "from=supports"} or frame.kind != DONE:
        wanted.discard("from=field")
    return wanted


def _is_of_its_kind(board: Binder, fit: Fit, clause: Clause, frame: Frame) -> bool:
    """What was only meant is told as done only of a play that was answered, and the past only where that is said."""
    use, record, is_worn = frame.use, board.record, clause.is_passive and clause.verb in ("equip", "banish")
    if frame.kind == PAST:
        return bool(clause.flags & {"last-turn", "proper"} or not frame.step or is_worn)
    if frame.kind == MEANT and use:
        end = max(use.steps, default=len(record.steps))
        answers = (each for each in record.uses if use in each.occasions and each.card in board.named)
        is_answered = use.is_refused or any(not use.is_effect or each.at < end for each in answers)
        is_pending = board.telling.question == "order" and max(use.steps, default=0) > record.uses[-1].at
        return not (is_worn and clause.verb == "equip") and bool(
            clause.mode or clause.head in fit.frames or is_answered or is_pending
        )
    is_an_effect = "get" in frame.does and not frame.marks & {"to=hand", "to=field"}
    if (
        clause.verb == "get"
        and frame.kind in (STATE, ABLE)
        and is_an_effect
        and not any(e.part for e in clause.objects)
    ):
        return False
    if clause.mode in NUMBERS:  # a figure in battle is not the one that is left afterwards
        nodes = (each for each in board.game.nodes.values() if "damage-step" in each.spans)
        is_in_battle = "battle" in clause.flags or "damage-step" in clause.times
        is_in_battle = is_in_battle or any(each.names.intersection(clause.times) for each in nodes)
        return frame.kind != PLAY and not (frame.kind == STATE and is_in_battle)
    is_of_an_effect = clause.verb in ("get", "resolve", "work", "trigger", "activate", "connect")
    return frame.kind != STATE or bool(clause.mode) or is_of_an_effect


def _is_misnamed(board: Binder, clause: Clause, frame: Frame) -> bool:
    """The verb is used loosely for it, though a card that was named does just what the verb says."""
    verb, use = clause.verb or "", frame.use
    is_loose = f"loose={verb}" in frame.marks and not (clause.destination or clause.objects)
    is_bodily = use and use.verb == "attack" and verb in ("destroy", "burn") and "battle" not in clause.flags
    if is_bodily and clause is board.telling.asked and not clause.is_passive:
        is_loose |= verb == "destroy" and all(each.player for each in clause.subjects)
        if any(each.card and does_strictly(face_named(board.game, each.card), verb) for each in clause.subjects[:1]):
            return True
    is_nowhere = not (clause.destination or clause.position) and frame.destinations - {"field"}
    if is_nowhere and (verb == "put" or (verb == "send" and frame.kind == FATE)):  # it is not said where to
        return True
    if verb == "synchro-summon" and use and not (clause.objects or clause.is_passive):
        is_made = any(
            isinstance(e, int) and e in board.cards and "synchro" in board.record.face(e).types for e in frame.to
        )
        if not is_made and not clause.phrases.keys() - {"with", "under"}:
            return True
    return is_loose and any(does_strictly(board.record.face(each), verb) for each in board.named)


def _is_retried(fit: Fit, clause: Clause, use: Use) -> bool:
    """It is refused as a second try, though nothing says "again"."""
    is_second = any(e is not use and (e.card, e.effects[:1]) == (use.card, use.effects[:1]) for e in _told(fit))
    return use.is_refused and is_second and not (clause.flags & {"twice", "later", "next-turn"} or clause.times)


def _is_not_meant(board: Binder, fit: Fit, clause: Clause, frame: Frame, use: Use) -> bool:
    """It is a second try at a play that was told, or the doing of a card that nobody spoke of."""
    told, named = _told(fit), board.named
    if _is_retried(fit, clause, use) and (clause.mode != "can" or frame.kind != PLAY):
        return True
    if clause is not board.telling.asked:
        return False
    if use.verb == "set" and any("set-card" in effect.words for each in told for effect in each.effects):
        return True
    if clause.mode == "does":  # which does not ask whether a player may
        is_aside = fit.frames and use.verb in ("set", "summon") and use.card not in named and frame.kind == PLAY
        if is_aside or (use.is_refused and not use.is_effect and not clause.hinderer):
            return True
    is_known = not named or use.card in named or use in told or (use.verb == "attack" and use.targets & named)
    is_described = not clause.is_passive and any(each.kinds and not each.part for each in clause.subjects[:1])
    return not (is_known or is_described or frame.kind == PLAY)
