import subprocess
import sys
from pathlib import Path

import judge
from judge.hosts import pyodide


def test_the_browser_gets_every_file_of_the_package_but_those_that_build_a_site():
    root = Path(judge.__file__).parent
    files = {f"judge/{file.relative_to(root).as_posix()}" for file in root.rglob("*.*") if file.is_file()}
    unneeded = (
        "__pycache__",
        "judge/_data/",
        "judge/publish/starters/",
        "judge/publish/mkdocs.yml",
        "py.typed",
        ".html",
    )
    wanted = {name for name in files if not any(each in name for each in unneeded)}
    wanted -= {name for name in wanted if name.startswith("judge/publish/") and name.endswith(".html")}
    assert "judge/language/parser.py" in wanted
    assert wanted - {name for name, _ in pyodide.own_files()} == set()


def test_the_engine_in_a_browser_makes_no_page_and_so_needs_no_template_of_one():
    """Pages are stored for offline use as they were built."""
    script = "import sys, judge.hosts.service; print(*(name for name in sys.modules if 'judge.publish.' in name))"
    imported = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert set(imported.split()) == {"judge.publish.markup", "judge.publish.replay"}
