name: Tragoedia
nicknames: trag
effects:
  - {name: summon, when: {takes-battle-damage: you}, from: hand, optional: true, do: {special-summon: self}}
  - continuous: {gain: {atk: &per-card {count: {from: hand}, times: 600}, def: *per-card}}
  - name: control
    limit: turn
    cost: {send: {from: hand, kind: monster}}
    target: {side: opponent, kind: monster, same: {level: paid}}
    do: {take-control: {of: target, face: up}}
  - name: level
    limit: turn
    target: {from: graveyard, kind: monster, not: {same: {level: self}}}
    do: {apply: {fix: {level: {level: target}}, until: turn}, if: {exists: target}}
