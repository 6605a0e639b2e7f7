"""Collects scenario files as tests. pytest loads this in every project, so it does nothing until it is given a path."""

from __future__ import annotations

from pathlib import Path

import pytest

_HELP = "files or folders of judge scenarios, to be collected as tests"
_ROOTS = pytest.StashKey[list[Path]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("judge_scenarios", _HELP, type="paths")
    parser.getgroup("judge").addoption("--judge-scenarios", action="append", default=[], metavar="PATH", help=_HELP)


def pytest_configure(config: pytest.Config) -> None:
    typed = [config.invocation_params.dir / path for path in config.getoption("judge_scenarios")]
    roots = config.stash[_ROOTS] = [path.resolve() for path in typed or config.getini("judge_scenarios")]
    for root in roots:
        if not root.exists():
            raise pytest.UsageError(f'judge: no scenario file or folder "{root}".')
        searched = (config.invocation_params.dir / argument for argument in config.args)
        wanted = typed or config.args_source is not pytest.Config.ArgsSource.ARGS
        if wanted and not any(root.is_relative_to(path.resolve()) for path in searched):
            config.args.append(str(root))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not any(file_path.resolve().is_relative_to(root) for root in parent.config.stash[_ROOTS]):
        return None
    from judge.regression.pytest_items import collector

    return collector(file_path, parent)
