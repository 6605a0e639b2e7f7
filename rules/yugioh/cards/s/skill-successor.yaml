name: Skill Successor
effects:
  - {name: activate, target: &yours {side: you, kind: monster, face: up}, do: {apply: {to: target, gain: {atk: 400}, until: turn}}}
  - name: banish
    from: graveyard
    quick: true
    turn: you
    if: {is: {not: {past: sent-to-graveyard}}}
    cost: {banish: self}
    target: *yours
    do: {apply: {to: target, gain: {atk: 800}, until: turn}}
