extends: game
date: "2020"
readings:
  direct-attacks:
    question: When may a unit attack a player?
    value: always
    answers: {always: At any time., when-undefended: Only if that player has no unit.}
    reason: The rules do not say.
    source: House rules
