"""Where packages of words have always found these. They are defined in `state.definitions`."""

from judge.engine.state.definitions import *  # noqa: F403
