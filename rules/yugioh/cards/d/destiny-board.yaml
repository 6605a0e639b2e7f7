name: Destiny Board
known-wrong: The other letters are sent to the graveyard here when one leaves the field, though by its 2010 ruling they are destroyed.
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
    when: {leaves-field: {any: &board [{archetype: Spirit Message}, {name: Destiny Board}]}, player: you}
    do: {send: {side: you, face: up, any: *board, count: all}}
errata:
  - {from: unknown, known-wrong: null}
