name: Astral Barrier
effects:
  - {when: {attacked: you}, from: field, optional: true, do: {redirect-attack: direct}}
