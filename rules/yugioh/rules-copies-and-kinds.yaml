format: 2
settings:
  second-slot:
    value: kept
    answers:
      kept: A trap that has become a monster also keeps its spell and trap zone.
      freed: A trap that has become a monster frees its spell and trap zone.
    source: &apophis https://edisonrul.ing/cards/e/embodiment-of-apophis.html

rules:
  cards.other-kinds:
    statement: >-
      A card that is placed or summoned as another kind is of that kind until it leaves its zone. A trap that has
      become a monster goes back to a spell and trap zone when it is turned face-down, or negated as a trap.
    source: *apophis
    explains: [placed, reverted]
  cards.copied-effects:
    statement: A card that copies the effect of a spell or trap does what that would do on resolving, and does not pay its cost.
    source: https://edisonrul.ing/cards/s/serial-spell.html
    explains: [performs]
