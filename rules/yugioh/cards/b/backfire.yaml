name: Backfire
effects:
  - {from: field, when: {destroyed: {attribute: FIRE}, from: monsters, to: graveyard, player: you}, do: {damage: 500}}
errata:
  - from: unknown
    erratum: The monster must have been face-up.
    effects:
      - {from: field, when: {destroyed: {attribute: FIRE}, from: monsters, to: graveyard, player: you, was: face-up}, do: {damage: 500}}
