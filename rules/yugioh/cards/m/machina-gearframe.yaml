name: Machina Gearframe
nicknames: gearframe
effects:
  - name: search
    when: {summoned: self, how: normal}
    optional: true
    do: {to-hand: {from: deck, kind: monster, archetype: Machina, not: {name: Machina Gearframe}}}
  - name: equip
    limit: turn
    if: &unmoved {is: {not: {noted: moved}}}
    target: {side: you, race: Machine, except: self, not: {equipped-with: {subtype: union, noted: united}}}
    do:
      equip: {of: self, face: up}
      to: {of: target, race: Machine}
      as: union
      and: [{apply: {to: union, note: united}}, {apply: {to: union, note: moved, until: turn}}]
  - name: unequip
    from: spells
    limit: turn
    if: [*unmoved, {is: {noted: united}}]
    do: {special-summon: self, position: attack, with: {note: moved, until: turn}}
  - {from: spells, if: {is: {noted: united}}, continuous: {to: host, instead: {of: destruction, do: {destroy: self}}}}
errata:
  - from: 2020-04-16
    erratum: A monster may hold several unions, and it may unequip in either position.
    revise:
      equip: {target: {side: you, race: Machine, except: self}}
      unequip: {do: {special-summon: self, with: {note: moved, until: turn}}}
