"""Where packages of words have always found these. They are defined in `state.vocabulary`."""

from judge.engine.state.vocabulary import *  # noqa: F403
