"""What only a real process shows."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import judge

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these are POSIX signals")
DUEL = "ruleset: edison\nphase: battle\nA: {monsters: [Sangan]}\nplay: [{attack: Sangan}]\n---\n"


def start(*arguments, stdout=subprocess.PIPE, **variables):
    return subprocess.Popen(
        [sys.executable, "-m", "judge", *map(str, arguments)],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": str(Path(judge.__file__).parents[1]), **variables},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    )


@pytest.fixture
def running(write):
    """`judge run`, under way, with far more to print than a pipe holds."""
    with start("run", write("many.yaml", DUEL * 5000)) as process:
        assert process.stdout.read(1)
        yield process
        process.kill()


def test_ctrl_c_exits_130_without_a_traceback(running):
    running.send_signal(signal.SIGINT)
    _, errors = running.communicate(timeout=60)
    assert (running.returncode, errors.strip()) == (130, b"")


def test_a_closed_pipe_ends_it_quietly(running):
    running.stdout.close()
    assert running.stderr.read() == b""
    assert running.wait(timeout=60) == 141


def test_a_pipe_gets_utf_8_whatever_the_code_page(write):
    with start("run", write("duel.yaml", f"title: 決闘 → é\n{DUEL}"), PYTHONIOENCODING="cp1252") as process:
        out, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (0, b"")
    assert "決闘 → é" in out.decode()


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no device that is always full")
def test_output_that_cannot_be_written_is_a_fault():
    with open("/dev/full", "wb") as full, start("--version", stdout=full) as process:
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (2, b"judge could not finish: no space left on device.\n")


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_a_plain_run_again_imports_none_of_the_heavy_libraries(write, options):
    duel, imported = write("duel.yaml", DUEL), b""
    for _ in range(2):
        with start("run", duel, *options, PYTHONPROFILEIMPORTTIME="1") as process:
            imported = process.communicate(timeout=120)[1]
    assert b" jinja2" in imported
    assert [name for name in (b"typer", b"pydantic", b"networkx", b"chardet") if b" " + name in imported] == []
