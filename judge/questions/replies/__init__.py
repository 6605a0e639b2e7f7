"""The reply to a question in plain words: a direct answer if it was read whole, and whatever bears on it."""

from judge.questions.replies.reply import MAX_LENGTH, reply

__all__ = ["MAX_LENGTH", "reply"]
