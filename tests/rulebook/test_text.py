import io
import sys
from itertools import count

import pytest

from judge.rulebook import text

DECK = "#main\n" + "21502796\n" * 40


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        *(("José", each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        ("Gravekeeper’s “best”", "cp1252"),
        ("黑羽对光道", "gbk"),
        ("Райко против Шуры", "cp1251"),
    ],
)
def test_a_deck_keeps_its_title(judge, tmp_path, title, encoding):
    (tmp_path / "deck.ydk").write_bytes(f"{title}\n{DECK}".encode(encoding))
    assert text.read_text(tmp_path / "deck.ydk") == f"{title}\n{DECK}"
    assert title in judge("deck", "deck.ydk").out


@pytest.mark.parametrize(
    "typed", ["{a: [é]}", "\u200b", "™", "a+AGE-b ~{x~}", "\x1b[1mbold", "# coding: latin-1\né", ""]
)
def test_utf_8_is_never_taken_for_anything_else(tmp_path, typed):
    (tmp_path / "file").write_bytes(typed.encode())
    assert text.read_text(tmp_path / "file") == typed


@pytest.mark.parametrize("start", ["plain text ", "é"])
def test_a_pipe_goes_on_past_the_sample(monkeypatch, start):
    typed = start * 200 + "黑羽" * 9000
    monkeypatch.setattr(text, "SAMPLE", 101)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    assert text.read_text("-") == typed


def test_chardet_is_not_loaded_again_until_the_file_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "_asked", count())
    monkeypatch.setattr(text.cache, "_own", lambda kind, about: tmp_path / kind)
    (file := tmp_path / "file").write_text("café", "utf-16")
    assert text.read_text(file) == "café"
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "chardet", None)
        assert text.read_text(file) == "café"
    file.write_text("café", "utf-8")
    assert text.read_text(file) == "café"


def test_a_wheel_carries_no_encodings(tmp_path, monkeypatch, write):
    monkeypatch.setattr(text, "_asked", count())
    with text.cache.shipping(tmp_path / "wheel"):
        assert text.read_text(write("file", "café")) == "café"
    assert not (tmp_path / "wheel").exists()
