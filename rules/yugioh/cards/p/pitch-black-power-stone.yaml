name: Pitch-Black Power Stone
known-wrong:
  with: [Royal Decree, Jinzo]
  says: It gets no counters under Royal Decree or Jinzo here, though by its 2010 ruling it gets them.
counter: spell
effects:
  - do: {add-counter: spell, count: 3, required: false}
  - name: move
    from: spells
    quick: true
    turn: you
    limit: turn
    target: {can-hold: spell, except: self}
    do: {remove-counter: spell, if: {exists: {of: target, can-hold: spell}}, required: true, and: {add-counter: spell, on: target}}
  - {automatic: true, when: {counter-removed: self}, if: {is: {not: {counters: spell}}}, do: {destroy: self}}
errata:
  - {from: unknown, known-wrong: null}
