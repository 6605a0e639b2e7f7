name: Guardian Eatos
nicknames: eatos
effects:
  - {procedure: own, if: {none: {from: graveyard, kind: monster}}}
  - name: banish
    cost: {send: {attached-to: self, kind: spell, equipped: true}}
    target: {from: graveyard, side: opponent, kind: monster, count: {max: 3}}
    do: {banish: target, as: gone, and: {apply: {gain: {atk: {count: gone, times: 500}}, until: turn}}}
errata:
  - from: unknown
    erratum: The equip spell must be its controller's.
    revise: {banish: {cost: {send: {side: you, attached-to: self, kind: spell, equipped: true}}}}
