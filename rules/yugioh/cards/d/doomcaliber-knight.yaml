name: Doomcaliber Knight
nicknames: [doomcal, doomcaliber, dck, doom cal]
limits: no-special-summon
known-wrong:
  with: Kuriboh
  says: No battle damage is dealt here when it attacks and negates Kuriboh, though by its 2010 ruling the battle is still fought out.
effects:
  - answers: {kind: monster}
    mandatory: true
    cost: {tribute: self}
    do: {negate-activation: true, and: {destroy: answered}}
errata:
  - {from: unknown, known-wrong: null}
