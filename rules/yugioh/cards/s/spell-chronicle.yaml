name: Spell Chronicle
needs-history: which cards it banished
counter: chronicle
effects:
  - cost: {send: {from: hand, except: self, count: all}}
    do: {banish: {from: deck, kind: [spell, trap], count: 5}}
  - {use: after-each, card: {kind: spell, by: opponent}, do: {add-counter: chronicle}}
  - name: fetch
    from: spells
    cost: {remove-counter: chronicle, count: 2}
    do: {to-hand: {from: banished, past: &stored {banished: any, by-card: {card: {not: {except: self}}}, within: stay}, chooser: opponent}}
  - name: backlash
    automatic: true
    when: {leaves-field: self, was: face-up}
    if: {exists: {from: banished, past: *stored}}
    do: {damage: {count: {from: banished, past: *stored}, times: 500}, player: you}
errata:
  - from: unknown
    erratum: Its damage is a trigger, which starts a chain.
    revise: {backlash: {automatic: null, from: [graveyard, banished, hand]}}
