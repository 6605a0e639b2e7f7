name: Bark of Dark Ruler
effects:
  - during: damage-step
    if: {exists: {of: your-battler, race: Fiend}}
    cost: [{declare: {min: 100, max: {atk: their-battler, at-least: {def: their-battler}, at-most: {life: you}}}, step: 100, as: price}, {pay-life: price}]
    target: {of: their-battler, face: up}
    do: {apply: {to: target, gain: {atk: &loss {number: price, times: -1}, def: *loss}, until: turn}}
