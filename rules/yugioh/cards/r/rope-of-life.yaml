name: Rope of Life
effects:
  - when: {destroyed-by-battle: {owned-by: you}, to: graveyard}
    if: {exists: {from: hand}}
    cost: {discard: {count: all}}
    target: {of: subject, owned-by: you, count: 1}
    do: {special-summon: target, with: {gain: {atk: 800}}}
