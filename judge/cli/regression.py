"""`judge diff`, `coverage`, `mutate` and `lint`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from judge.cli.app import Files, Json, Rulesets, app, complain, complete_ruleset, print_json, say
from judge.cli.check import Jobs
from judge.rulebook.errors import InputError, unknown

Side = Annotated[
    str, typer.Argument(autocompletion=complete_ruleset, help="A ruleset's name or path, or REVISION:PATH.")
]
Subjects = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[RULESET]... [FILE]...",
        autocompletion=complete_ruleset,
        help="By default the rulesets in ./rules and the scenarios in ./scenarios, or else the built-in ones.",
    ),
]
Seed = Annotated[int, typer.Option(metavar="S", help="The same seed gives the same boards.")]
Out = Annotated[Path | None, typer.Option(metavar="DIR", help="Write what the search finds there, as scenario files.")]
FailUnder = Annotated[
    float,
    typer.Option(min=0, max=100, metavar="PERCENT", help="Exit 1 if a ruleset's figure is lower.", show_default=False),
]


@contextmanager
def _progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal."""
    if not (total and sys.stderr.isatty()):
        yield lambda _: None
        return
    with typer.progressbar(length=total, label=label, file=sys.stderr, show_pos=True) as bar:
        yield bar.update


def _ruling(batches: Sequence[range]) -> Iterator[range]:
    with _progress("Ruling", sum(map(len, batches)) * (len(batches) > 5)) as advance:
        for batch in batches:
            yield batch
            advance(len(batch))


def _finish(errors: Iterable[InputError], found_something: bool) -> None:
    messages = dict.fromkeys(map(str, errors))
    for message in messages:
        complain(message)
    raise typer.Exit(2 if messages else int(found_something))


def _say_all(lines: Iterable[str]) -> None:
    for line in lines:
        say(line)


@app.command()
def diff(
    old: Side,
    new: Side,
    files: Files = None,
    boards: Annotated[int, typer.Option("--search", min=0, metavar="N", help="Also try N generated boards.")] = 0,
    seed: Seed = 0,
    no_scenarios: Annotated[bool, typer.Option("--no-scenarios", help="Rule no written scenario.")] = False,
    whole: Annotated[bool, typer.Option("--all", help="Tell every overturned ruling step by step.")] = False,
    out: Out = None,
    jobs: Jobs = 1,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown, for a pull request.")] = False,
    as_json: Json = False,
) -> None:
    """Show what a rule change overturns, and which change is the cause. Exits 1 if a ruling changed.

    The rulings that a ruleset inherits are compared too, unless files are named.

    Example: judge diff main:rules/edison rules/edison --search 500
    """
    from judge.regression import offers, reports, revisions
    from judge.regression.diff import diff as compare
    from judge.regression.inherited import inherited, inherited_folders
    from judge.regression.overview import overview
    from judge.regression.search import search
    from judge.regression.subjects import scenarios_if_any
    from judge.rulebook.files import built_in

    if markdown and as_json:
        raise typer.BadParameter("give --markdown or --json, not both.")
    if (out and not boards) or (files and no_scenarios):
        raise typer.BadParameter(
            "--out needs --search." if out and not boards else "give files or --no-scenarios, not both."
        )
    scenarios = () if no_scenarios else scenarios_if_any(files or [], may_be_empty=bool(boards) or not files)
    after = revisions.load(new)
    before = revisions.before(old, after) or after
    if before is after and revisions.is_revision(old):
        complain(f"{old} does not exist, and {after.name} amends nothing, so there is nothing to compare it with.")
    # An earlier revision has the same rulings beside it as the working tree.
    sides = [game for game, side in ((before, old), (after, new)) if not revisions.is_revision(side)] or [after]
    own = Path("scenarios").resolve()
    others = [] if files or no_scenarios else [each for each in inherited_folders(sides) if each != own]
    # Without ./scenarios, the built-in ones count as inherited, so that only those that a change reaches are played.
    scenarios = () if others and not own.is_dir() and built_in("scenarios") in others else scenarios
    result = compare(
        before, after, scenarios, inherited(others, (before, after)), every=bool(files), jobs=jobs, progress=_ruling
    )
    with _progress("Searching", boards) as advance:
        finds = search(result.comparison, boards, seed, jobs, advance)
    offered = [offers.counterexample(result.comparison, data) for data in finds]
    found = [overturned for _, overturned in offered]
    items = overview(result, found, seed)
    if as_json:
        print_json(
            old=old,
            new=new,
            summary=[item.to_json() for item in items],
            changes=result.changes,
            ruled=result.ruled,
            inherited=result.inherited,
            changed=[each.to_json() for each in result.changed],
            found=[scenario for scenario, _ in offered],
            found_causes={str(each.scenario.id): each.causes for each in found},
            errors=list(map(str, result.errors)),
        )
    elif markdown:
        say(reports.diff_markdown(result, items, found, boards, (old, new)))
    else:
        _say_all(reports.diff_text(result, items, found, boards, (old, new), whole))
    if out:
        complain(f"Wrote {reports.counted(len(offers.save((each for each, _ in offered), out)), 'new file')} in {out}.")
    _finish(result.errors, bool(result.changed or found))


@app.command()
def coverage(
    subjects: Subjects = None,
    ruleset: Rulesets = None,
    fail_under: FailUnder = 0,
    strict: Annotated[
        bool, typer.Option("--strict", help="Count no card effect that is exercised only under another ruleset.")
    ] = False,
    inherited: Annotated[
        bool, typer.Option("--inherited", help="Of an amendment, also count what it inherits unchanged.")
    ] = False,
    as_json: Json = False,
) -> None:
    """List the rules, points, edges, windows, readings and card effects that no passing scenario exercises.

    Example: judge coverage edison --fail-under 95
    """
    from judge.regression.coverage import Meter
    from judge.regression.reports import coverage_text
    from judge.regression.subjects import games_and_scenarios

    games, scenarios = games_and_scenarios(subjects or [], ruleset or [])
    meter = Meter(scenarios)
    measured = [meter.measure(game, strict=strict, inherited=inherited) for game in games]
    if as_json:
        print_json(rulesets={each.suite.game.name: each.to_json() for each in measured})
    else:
        _say_all(line for each in measured for line in coverage_text(each))
    _finish(
        (error for each in measured for error in each.suite.errors), any(each.percent < fail_under for each in measured)
    )


@app.command()
def mutate(
    subjects: Subjects = None,
    ruleset: Rulesets = None,
    kind: Annotated[
        list[str] | None, typer.Option("--kind", help="Only swap, window, moment, setting or trigger. May be repeated.")
    ] = None,
    boards: Annotated[
        int, typer.Option("--search", min=0, metavar="N", help="The boards to try for a survivor's missing scenario.")
    ] = 100,
    proposals: Annotated[
        int, typer.Option(min=0, metavar="N", help="For how many survivors of a ruleset to search.")
    ] = 10,
    seed: Seed = 0,
    out: Out = None,
    fail_under: FailUnder = 100,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Change the rules in small ways, and list the changes that no scenario notices.

    Exits 1 if there is one, or, with --fail-under, if too few are noticed.

    Example: judge mutate starlight --kind window --fail-under 95
    """
    from functools import partial

    from judge.regression import offers, reports
    from judge.regression.mutants import KINDS, mutants
    from judge.regression.mutation import Hunter, Mutation
    from judge.regression.pool import in_order
    from judge.regression.subjects import games_and_scenarios
    from judge.regression.suite import Suite

    for each in set(kind or ()) - set(KINDS):
        raise unknown("kind of mutant", each, KINDS, None)
    games, scenarios = games_and_scenarios(subjects or [], ruleset or [])
    runs = []
    for game in games:
        suite = Suite(game, scenarios)
        hunter, wanted = Hunter(suite), [each for each in mutants(game) if each.kind in (kind or KINDS)]
        runs.append(run := Mutation(suite, len(hunter)))
        with _progress(game.name, len(wanted)) as advance:
            for fate in in_order(hunter, wanted, jobs):
                run.fates.append(fate)
                advance(1)
        survivors = run.having("survived")[:proposals]
        propose = partial(offers.proposal, game, boards=boards, seed=seed)
        for fate, scenario in zip(survivors, in_order(propose, [fate.mutant for fate in survivors], jobs), strict=True):
            fate.proposal = scenario
        _say_all(() if as_json else reports.mutation_text(run))
    if as_json:
        print_json(rulesets={run.suite.game.name: run.to_json() for run in runs})
    if out:
        written = offers.save((fate.proposal for run in runs for fate in run.fates if fate.proposal), out)
        complain(f"Wrote {reports.counted(len(written), 'new file')} in {out}.")
    _finish((error for run in runs for error in run.suite.errors), any(run.percent < fail_under for run in runs))


@app.command()
def lint(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[RULESET]...",
            autocompletion=complete_ruleset,
            help="By default those in ./rules, or else the built-in ones.",
        ),
    ] = None,
    ruleset: Rulesets = None,
    all_cards: Annotated[
        bool, typer.Option("--all-cards", help="Also read every built-in card that the ruleset inherits.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Find faults in a ruleset: effects that never happen, keys that nothing reads, slips, loops. Exits 1 if any.

    Example: judge lint rules/house.yaml
    """
    from judge.regression.lint import lint as findings_of
    from judge.regression.reports import counted
    from judge.regression.subjects import default_rulesets
    from judge.rulebook.files import find

    found, errors = {}, []
    for name in [*(names or ()), *(ruleset or ())] or default_rulesets():
        try:
            found[name] = findings_of(find(name), all_cards=all_cards)
        except InputError as error:
            errors.append(error)
    if as_json:
        listing = {name: findings.to_json() for name, findings in found.items()}
        print_json(rulesets=listing, errors=list(map(str, errors)))
    else:
        for name, findings in found.items():
            verdict = counted(len(findings.faults), "fault") if findings.faults else "clean"
            verdict += f", {counted(len(findings.doubts), 'note')}" if findings.doubts else ""
            _say_all([*findings.notes(), *map(str, findings.faults), f"{name}: {verdict}"])
    _finish(errors, any(each.faults for each in found.values()))
