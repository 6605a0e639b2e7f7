name: Flip Flop Frog
nicknames: flip flop
known-wrong:
  with: Book of Moon
  says: It cannot set itself again here after other cards have turned it down and up, though by its ruling it can.
effects:
  - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - name: return
    when: {flipped: self}
    optional: true
    do: {to-hand: {kind: monster, count: {max: {count: {side: you, archetype: Frog}}}}}
errata:
  - from: unknown
    erratum: It returns only the opponent's monsters.
    revise: {return: {do: {to-hand: {side: opponent, kind: monster, count: {max: {count: {side: you, archetype: Frog}}}}}}}
