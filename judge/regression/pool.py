"""Spreads independent tasks over processes, and gives the results in order."""

from __future__ import annotations

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from judge import games
from judge.engine.compile.game import CompiledGame
from judge.engine.state.game import Game
from judge.rulebook.errors import InputError
from judge.rulebook.ruleset import Ruleset

MAX_JOBS = 61
"""Windows cannot wait on more processes than this."""

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
_work: Callable[[Any], Any]


def in_order(work: Callable[[_Task], _Result], tasks: Iterable[_Task], jobs: int) -> Iterator[_Result]:
    """`map`, with *jobs* processes (0: one for each core). Each gets *work* once; only a few tasks are read ahead."""
    jobs = min(jobs or os.cpu_count() or 1, MAX_JOBS)
    if jobs == 1:
        yield from map(work, tasks)
        return
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing.reduction import ForkingPickler

    ForkingPickler.register(CompiledGame, _packed)
    pool = ProcessPoolExecutor(jobs, initializer=_begin, initargs=(work,))
    pending: deque[Future[_Result]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(_do, task))
            if len(pending) > 4 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor:
        raise InputError(None, "a worker process was killed, perhaps for want of memory. Try fewer --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _packed(game: Game) -> tuple[Any, ...]:
    """Where processes are not forked, a game travels as its data, since its closures cannot."""
    return _unpacked, (game.ruleset.data, game.ruleset.lineage, game.ruleset.paths)


def _unpacked(*parts: Any) -> Game:
    return games.prepare(Ruleset(*parts))


def _begin(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()


def end_with_parent() -> None:
    """Have this process end as soon as the one that started it does, however that one ends."""
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


def _do(task: Any) -> Any:
    return _work(task)
