import pytest

from judge.hosts import pyodide
from judge.rulebook.errors import InputError


def test_a_folder_without_pyodide_says_what_is_missing(tmp_path):
    with pytest.raises(InputError, match=r"no pyodide\.mjs here"):
        pyodide.runtime(tmp_path)


def test_without_npm_the_way_out_is_a_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(pyodide, "_cache", lambda: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="npm is needed.*--pyodide FOLDER"):
        pyodide.runtime()
