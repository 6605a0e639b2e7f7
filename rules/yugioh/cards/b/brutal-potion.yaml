name: Brutal Potion
effects:
  - {target: {side: you, kind: monster, face: up}, do: {equip: self, to: target}}
  - when: {takes-damage: opponent, cause: effect, by: you}
    from: spells
    limit: turn
    if: {is: {equipped: true}}
    do: {apply: {to: host, gain: {atk: 1000}, until: end-phase}}
errata:
  - from: unknown
    erratum: Its gain starts no chain, and ends if it leaves the field.
    revise:
      2: {automatic: true, limit: null, do: {apply: {note: roused, until: turn}}}
      gain: {if: {is: {noted: roused}}, continuous: {to: host, gain: {atk: 1000}}}
