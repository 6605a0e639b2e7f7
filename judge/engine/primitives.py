"""Where packages of words have always found these. They are defined in `flow.primitives`."""

from judge.engine.flow.primitives import *  # noqa: F403
