name: Armored Cybern
effects:
  - use: union
    to: &host {any: [{name: Cyber Dragon}, {subtype: fusion, mentions: {name: Cyber Dragon}}]}
    cause: null
  - name: destroy
    from: spells
    limit: turn
    if: [{is: {noted: united}}, {exists: &strong {of: host, atk: {min: 1000}}}]
    target: {kind: monster, face: up}
    do:
      apply: {to: *strong, gain: {atk: -1000}}
      and: {destroy: {of: target, face: up}}
errata:
  - from: 2017-10-05
    erratum: A monster may hold several unions, and it may unequip in either position.
    revise:
      equip: {target: {side: you, kind: monster, face: up, except: self, <<: *host}}
      unequip: {do: {special-summon: self, with: {note: moved, until: turn}}}
