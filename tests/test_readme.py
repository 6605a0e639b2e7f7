import re
from pathlib import Path

from typer.testing import CliRunner

from judge.cli.commands import app

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text("utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", README, re.S)[1]


def test_the_board_and_the_first_command_both_give_the_ruling_shown(tmp_path):
    (tmp_path / "shown.yaml").write_text(block("yaml"))
    for file in (tmp_path / "shown.yaml", ROOT / re.search(r"judge run (\S+)", README)[1]):
        printed = " ".join(CliRunner().invoke(app, ["run", str(file)]).output.split())
        for passage in block("text").split("...\n"):
            assert " ".join(passage.split()) in printed


def test_every_link_leads_to_a_file():
    assert [link for link in re.findall(r"\]\((.*?)\)", README) if not (ROOT / link).is_file()] == []
