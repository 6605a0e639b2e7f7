name: Berserking
effects:
  - name: activate
  - &shift
    name: shift
    limit: turn
    if: {any: [[{turn: you}, {during: [main, main2]}], [{turn: opponent}, {during: battle}]]}
    target: {race: Beast, count: 2}
    do:
      if: {compare: {count: {of: target, face: up}}, min: 2}
      pick: {of: target, count: 1}
      as: giver
      and:
        - apply: {to: {of: target, except: giver}, gain: {atk: {atk: giver, half: true}}, until: turn}
        - apply: {to: giver, fix: {atk: {atk: giver, half: true}}, until: turn}
    on-request: true
  - {<<: *shift, from: field, quick: true, on-request: false}
