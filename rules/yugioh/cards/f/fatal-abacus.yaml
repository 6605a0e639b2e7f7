name: Fatal Abacus
effects:
  - automatic: true
    from: field
    when: {sent-to-graveyard: {kind: monster}, from: monsters}
    do:
      - {damage: {count: {of: subject, owned-by: opponent}, times: 500}}
      - {damage: {count: {of: subject, owned-by: you}, times: 500}, player: you}
