name: Attack of the Cornered Rat
effects:
  - {name: activate}
  - &weaken
    name: weaken
    during: damage-step
    counts-as: monster-stats
    limit: damage-step
    if: {exists: {of: your-battler, subtype: normal, level: {max: 3}}}
    cost: [{declare: {min: 100, max: {atk: their-battler, at-most: {life: you}}}, step: 100, as: price}, {pay-life: price}]
    target: {of: their-battler, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {atk: {number: price, times: -1}}, until: end-phase}}
  - {<<: *weaken, from: field, quick: true}
