name: Koa'ki Meiru War Arms
effects:
  - when: {end-phase: you}
    automatic: true
    always: true
    do: {upkeep: [{send: {from: hand, name: Iron Core of Koa'ki Meiru}}, {reveal: {race: Warrior}}]}
  - limit: turn
    target: {from: graveyard, race: Warrior, level: {max: 3}}
    do: {equip: target, if: {is: {face: up}}, required: true}
  - continuous:
      gain: {atk: {atk: &arms {attached-to: self, equipped-by: self}, value: printed, half: true}}
      instead: {of: destruction, cause: battle, do: {destroy: {<<: *arms, count: all}}}
