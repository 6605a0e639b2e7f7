name: Destiny Board
effects:
  - from: field
    when: {end-phase: opponent}
    do:
      cases: {count: &messages {side: you, from: spells, archetype: Spirit Message, face: up}, distinct: true}
      results:
        0: {place-card: {from: [hand, deck], name: Spirit Message "I"}}
        1: {place-card: {from: [hand, deck], name: Spirit Message "N"}}
        2: {place-card: {from: [hand, deck], name: Spirit Message "A"}}
        3: {place-card: {from: [hand, deck], name: Spirit Message "L"}}
  - {automatic: true, from: field, if: {compare: {count: *messages, distinct: true}, min: 4}, do: {win: true}}
  - automatic: true
    from: field
    when: [{leaves-field: self}, {leaves-field: {any: &board [{archetype: Spirit Message}, {name: Destiny Board}]}, player: you}]
    do: {destroy: &rest {side: you, face: up, any: *board, count: all}}
errata:
  - from: unknown
    erratum: The other letters are sent to the graveyard, and not destroyed.
    revise: {3: {do: {send: *rest}}}
