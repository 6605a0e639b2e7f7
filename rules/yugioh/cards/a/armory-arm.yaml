name: Armory Arm
nicknames: arm
synchro: true
effects:
  - name: equip
    limit: turn
    if: &unmoved {is: {not: {noted: moved}}}
    target: {kind: monster, face: up, except: self}
    do:
      equip: {of: self, face: up}
      to: target
      as: arm
      and: [{apply: {to: arm, note: armed}}, {apply: {to: arm, note: moved, until: turn}}]
  - name: unequip
    from: spells
    limit: turn
    if: [*unmoved, &armed {is: {noted: armed}}]
    do: {special-summon: self, position: attack, with: {note: moved, until: turn}}
  - {from: spells, if: *armed, continuous: {to: host, gain: {atk: 1000}}}
  - name: damage
    when: {destroys-by-battle: host, to: graveyard}
    from: spells
    if: *armed
    do: {damage: that-much, if: {exists: self}}
errata:
  - from: unknown
    erratum: The damage is the beaten monster's ATK in the graveyard, and none if it has left.
    revise: {damage: {do: {damage: {atk: victim}, if: [{exists: self}, {exists: victim}]}}}
