name: Penguin Soldier
nicknames: penguin
effects:
  - {when: {flipped: self}, target: {kind: monster, count: {min: 0, max: 2}}, do: {to-hand: target}}
errata:
  - from: unknown
    erratum: Its flip effect is optional, and needs a target.
    effects:
      - {whenever: {flipped: self}, optional: true, target: {kind: monster, count: {max: 2}}, do: {to-hand: target}}
