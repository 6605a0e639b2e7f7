name: The World Tree
counter: flower
effects:
  - {automatic: true, when: {destroyed: any, race: Plant, from: monsters, was: face-up}, do: {add-counter: flower}}
  - from: spells
    one-of:
      - name: boost
        cost: {remove-counter: flower}
        target: {kind: monster, race: Plant}
        do: {apply: {to: {of: target, face: up}, gain: {atk: 400, def: 400}, until: turn}}
      - {name: destroy, cost: {remove-counter: flower, count: 2}, target: {from: field}, do: {destroy: target}}
      - {name: revive, cost: {remove-counter: flower, count: 3}, target: {from: graveyard, race: Plant}, do: {special-summon: target}}
  - {name: play}
