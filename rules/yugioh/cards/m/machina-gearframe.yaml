name: Machina Gearframe
nicknames: gearframe
effects:
  - name: search
    when: {summoned: self, how: normal}
    optional: true
    do: {to-hand: {from: deck, kind: monster, archetype: Machina, not: {name: Machina Gearframe}}}
  - {use: union, to: {race: Machine}, cause: null}
errata:
  - from: 2020-04-16
    erratum: A monster may hold several unions, and it may unequip in either position.
    revise:
      equip: {target: {side: you, race: Machine, except: self}}
      unequip: {do: {special-summon: self, with: {note: moved, until: turn}}}
