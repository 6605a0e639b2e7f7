name: Machina Peacekeeper
effects:
  - {use: union, to: {race: Machine}, cause: null}
  - name: search
    when: {sent-to-graveyard: self, how: destroyed, from: field}
    from: graveyard
    optional: true
    do: {to-hand: {from: deck, subtype: union}}
errata:
  - from: 2020-04-16
    erratum: A monster may hold several unions, and it may unequip in either position.
    revise:
      equip: {target: {side: you, race: Machine, except: self}}
      unequip: {do: {special-summon: self, with: {note: moved, until: turn}}}
