name: Witch Doctor of Chaos
effects:
  - {when: {flipped: self}, target: {from: graveyard, side: both, kind: monster}, do: {banish: target}}
