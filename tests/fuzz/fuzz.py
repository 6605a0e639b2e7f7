"""Fuzzes a reader through to worded output. Any exception but `InputError` is a finding.

    pip install atheris
    python tests/fuzz/fuzz.py scenario build/fuzz -max_total_time=600     # or ruleset, card, deck, question

Each distinct finding is kept under build/fuzz/findings. Once it is mended, keep its input as a test.
"""

import base64
import hashlib
import json
import random
import sys
import tempfile
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path

RULESETS = ("starlight", "ygo-2009", "edison", "modern")
QUESTIONS = (
    "can i activate {} in the damage step?",
    "can they chain {} to my {}",
    "does {} miss the timing if it is tributed for {}?",
    "does {} target",
    "does {} still work under {}?",
    "what happens when my {} attacks their set {}?",
    "i summon {} and they use {}, can i respond with {}?",
    "which resolves first, {} or {}?",
    "does {} trigger if it is destroyed by {} in the end phase",
)
DECKS = (
    ("#main", "{code}", "{code}", "{code} # {name}", "#extra", "!side", "{odd}"),
    ("My deck", "{count} {name}", "{name} x{count}", "- {name:.9}", "{odd} {name}", "Traps ({count})", "Side Deck:"),
    ("", "ydke://{link}!!!", "ydke://{link}!{link}!{odd}!", "'ydke://{link}"),
    ('<deck name="x"><main>', '<card passcode="{code}"/>', '<card passcode="{odd}">{name}</card>'),
)
ODD = (None, True, 0, -1, 1, 7, 10**17, "", "?", "x", "yes", "end", "all", "self", [], {}, [[]], [None], {"x": {}})


def word(rulings):
    from judge.rulebook.errors import InputError
    from judge.scenario.expect import compare
    from judge.wording import layout
    from judge.wording.rulings import to_json

    for ruling in rulings:
        json.dumps(to_json(ruling))
        if not ruling.error:
            layout.render_rulings([ruling], layout.terminal(100, False), verbose=True)
            with suppress(InputError):
                compare(ruling)


def scenario(data):
    """Only built-in rulesets are loaded, so that no input leads to another file."""
    from judge.scenario.reader import read

    for each in read([saved(data)]):
        names = [name for name in each.rulesets if name in RULESETS] or ["edison"]
        word(library().rulings(each, names[:1]))


def ruleset(data):
    """An amendment is laid over the built-in ruleset that it names, and then rules some scenarios."""
    from judge.games import prepare
    from judge.rulebook.amend import amend
    from judge.rulebook.errors import InputError
    from judge.rulebook.files import read_layer
    from judge.rulebook.ruleset import Ruleset
    from judge.rulebook.spelling import respelt
    from judge.scenario.ruling import rule

    path = saved(data)
    try:
        layer = read_layer(path)
        name = layer.get("extends") if layer.get("extends") in RULESETS else "edison"
        base = library().game(name).ruleset.data
        game = prepare(Ruleset(amend(base, respelt(layer, base))))
    except InputError as error:
        assert error.place and error.place.file == str(path), f"the fault is not placed in the amendment: {error}"
        return
    cases = [each for each in stored() if name in each.rulesets]
    wanted = [card for card in layer.get("cards", ()) if card in base["cards"]]
    cases = [each for each in cases if wanted and wanted[0] in texts()[id(each)]] or cases
    word(rule(each, game) for each in random.Random(data).choices(cases, k=4))


def question(data):
    from judge.questions.ask import ask
    from judge.rulebook.errors import InputError

    game = library().game(random.Random(data).choice(RULESETS[:1] + RULESETS[1:] * 3))
    with suppress(InputError):
        json.dumps(ask(data.decode("utf-8", "surrogateescape"), [game]))


def card(data):
    """A card's file in a user's folder, through to its text and its timetable."""
    from judge.engine.compile.timetable import timetable
    from judge.rulebook.card_file import as_of, read_card
    from judge.rulebook.errors import InputError
    from judge.wording.cardtext import effect_text

    game = club()
    (path := game.ruleset.cards.folder.path / "fuzzed.yaml").write_bytes(data)
    with suppress(InputError):
        written = as_of(read_card(path), "today", "club")
        face = game.compile(str(written.pop("name")), written, written.place())
        for effect in face.effects:
            effect_text(game, effect)
            if effect.kind not in ("continuous", "automatic", "procedure"):
                timetable(game, face, effect)


def deck(data):
    from judge.questions.deck import deck_sheet
    from judge.questions.decklist import read_text
    from judge.rulebook.errors import InputError
    from judge.wording import layout

    with suppress(InputError):
        report = deck_sheet(read_text(str(saved(data))), library().game("edison"), "deck", [])
        json.dumps(report)
        layout.terminal(100, False).get_template("deck.txt").render(deck=report)


TARGETS = {"scenario": scenario, "ruleset": ruleset, "card": card, "deck": deck, "question": question}


@cache
def club():
    (folder := Path(scratch().name, "club", "cards")).mkdir(parents=True)
    (folder.parent / "ruleset.yaml").write_text("format: 2\nextends: edison\ncard-files: {folder: cards}")
    return library().game(str(folder.parent))


@cache
def library():
    from judge.scenario.ruling import Library

    return Library()


@cache
def stored():
    from judge.rulebook.files import built_in
    from judge.scenario.reader import read

    return [each for each in read([built_in("scenarios")]) if not each.error]


@cache
def texts():
    return {id(each): str(each.data) for each in stored()}


@cache
def scratch():
    return tempfile.TemporaryDirectory()


def saved(data):
    path = Path(scratch().name) / "input.yaml"
    path.write_bytes(data)
    return path


@cache
def seeds(target):
    """Sound inputs, as plain data."""
    if target == "question":
        rng, found = random.Random(0), [each.text("question") for each in stored() if each.text("question")]
        for name in ("starlight", "edison", "modern"):
            rules = library().game(name).ruleset
            cards = [*rules.card_names, *rules.stand_ins.examples()]
            found += [form.format(*rng.choices(cards, k=3)) for form in QUESTIONS * 150]
        return found
    if target in ("card", "deck"):
        cards = library().game("edison").ruleset.cards
        names = list(cards)[::12]
        if target == "deck":
            return [(name, cards[name].get("passcode", 0)) for name in names[::6]]
        return [json.loads(json.dumps({"name": name, **cards.folder.card(name)})) for name in names]
    if target == "scenario":
        return [json.loads(json.dumps(each.data)) for each in stored()]
    rng, found = random.Random(0), []
    for name in RULESETS:
        data = json.loads(json.dumps(library().game(name).ruleset.data))
        for section, entries in data.items():
            for key in entries if isinstance(entries, dict) and section != "printings" else ():
                found += [{"extends": name, section: {key: entries[key]}}] * (1 + 4 * (section == "timing"))
        for point in data["timing"]:
            other = rng.choice(list(data["timing"]))
            changes = ({point: None}, {point: {"after": other}}, {"new": {"after": point, "chains": "any"}})
            found += [{"extends": name, "timing": change} for change in changes]
    return found


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from slots(node[key])


def mutated(target, rng):
    """A sound input with a few of its parts dropped, or swapped for odd values or for parts of another."""
    import yaml

    if target == "question":
        words, other = (rng.choice(seeds(target)).split() for _ in range(2))
        cut, size = rng.randrange(len(words)), rng.randrange(3)
        return " ".join(words[:cut] + other[cut : cut + size] + words[cut + rng.randrange(size + 1) :]).encode()
    if target == "deck":
        start, *forms = rng.choice(DECKS)
        lines = [start]
        for name, code in rng.choices(seeds(target), k=rng.randrange(12)):
            link = base64.b64encode(int(code).to_bytes(4, "little")).decode()
            form = rng.choice(forms if rng.random() < 0.95 else rng.choice(DECKS))
            lines.append(form.format(name=name, code=code, link=link, odd=rng.choice(ODD), count=rng.randrange(5)))
        lines += ["</main></deck>"] * start.startswith("<")
        return "\n".join(lines).encode(rng.choice(("utf-8", "utf-8", "utf-16", "utf-16-be", "cp1252")), "replace")
    tree = json.loads(json.dumps(rng.choice(seeds(target))))
    for _ in range(rng.randrange(1, 4)):
        parent, key = rng.choice([*slots(tree)] or [([0], 0)])
        donors = list(slots(json.loads(json.dumps(rng.choice((tree, rng.choice(seeds(target)))))))) or [([0], 0)]
        donor, name = rng.choice([each for each in donors if each[1] == key and rng.random() < 0.7] or donors)
        roll = rng.random()
        if roll < 0.15:
            del parent[key]
        elif roll < 0.4:
            parent[key] = json.loads(json.dumps(rng.choice(ODD)))
        elif roll < 0.6 and isinstance(parent, list):
            parent.insert(key, donor[name])
        else:
            parent[name if roll < 0.6 and isinstance(name, str) else key] = donor[name]
    return yaml.safe_dump(tree, default_flow_style=rng.choice((None, False)), sort_keys=False).encode()


def main():
    import atheris

    target, out = sys.argv[1], Path(sys.argv[2])
    with atheris.instrument_imports(include=["judge"]):
        import judge.questions.ask
        import judge.wording.rulings  # noqa: F401

        for name in RULESETS:
            library().game(name)
        for seed in range(5):  # what is built on first use is not to count towards the time
            with suppress(Exception):
                TARGETS[target](mutated(target, random.Random(seed)))
    seeds(target)
    stored()
    for folder in ("findings", target):
        (out / folder).mkdir(parents=True, exist_ok=True)

    def run(data):
        try:
            TARGETS[target](data)
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            name = hashlib.sha256(f"{last.filename}{last.lineno}".encode()).hexdigest()[:8]
            if not (path := out / "findings" / f"{target}-{name}").exists():
                path.write_bytes(data)
                path.with_suffix(".log").write_text(traceback.format_exc(), errors="backslashreplace")

    def mutate(data, most, seed):
        rng = random.Random(seed)
        return (atheris.Mutate(data, most) if rng.random() < 0.4 else mutated(target, rng))[:most]

    flags = ["-max_len=4096", "-len_control=0", "-timeout=60", f"-artifact_prefix={out}/findings/", *sys.argv[3:]]
    atheris.Setup([sys.argv[0], str(out / target), *flags], run, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
