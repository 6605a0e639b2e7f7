"""Puts the checked built-in rulesets and the indexes of cards and rulings into the wheel, for a fast first run."""

import subprocess
import sys
import tempfile

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_WRITE = """
import pathlib, sys
from judge.questions.replies.stored import write_shipped_index
from judge.rulebook.ruleset import write_shipped_cache
write_shipped_index(pathlib.Path(sys.argv[1]))
write_shipped_cache(pathlib.Path(sys.argv[1]))
"""


class CacheHook(BuildHookInterface):
    folder = None

    def initialize(self, version, build_data):
        if version != "editable":
            self.folder = tempfile.TemporaryDirectory()
            subprocess.run([sys.executable, "-B", "-c", _WRITE, self.folder.name], cwd=self.root, check=True)
            build_data["force_include"][self.folder.name] = "judge/_data/cache"

    def finalize(self, version, build_data, artifact_path):
        if self.folder:
            self.folder.cleanup()
