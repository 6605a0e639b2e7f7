"""Collects scenario files as tests.

Every pytest on the machine loads this, whatever its version and its project. So it declares its two options in the
oldest way, and neither adds a hook nor imports the engine until one of them is given.
"""

from __future__ import annotations

from pathlib import Path

import pytest

_HELP = "files or folders of judge scenarios, to be collected as tests"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("judge_scenarios", _HELP, type="args")
    parser.getgroup("judge").addoption("--judge-scenarios", action="append", default=[], metavar="PATH", help=_HELP)


def pytest_configure(config: pytest.Config) -> None:
    typed, configured = config.getoption("judge_scenarios"), config.getini("judge_scenarios")
    if not typed and not configured:
        return
    if getattr(pytest, "version_tuple", (6,))[:2] < (7, 2):
        raise pytest.UsageError(f"judge: to collect scenarios takes pytest 7.2 or later; this is {pytest.__version__}.")
    from judge.regression.pytest_items import Collection

    here = config.invocation_params.dir
    base = config.inipath.parent if config.inipath and not typed else here
    roots = [Path(base, path).resolve() for path in typed or configured]
    for root in roots:
        if not root.exists():
            raise pytest.UsageError(f'judge: no scenario file or folder "{root}".')
        wanted = typed or config.args_source is not pytest.Config.ArgsSource.ARGS
        if wanted and not any(root.is_relative_to((here / path).resolve()) for path in config.args):
            config.args.append(str(root))
    config.pluginmanager.register(Collection(roots, config.rootpath), "judge-scenarios")
