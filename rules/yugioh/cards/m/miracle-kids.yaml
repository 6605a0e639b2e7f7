name: Miracle Kids
effects:
  - if: {exists: &kids {from: graveyard, name: Hero Kid}}
    target: {side: opponent, kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {atk: {count: *kids, times: -400}}, until: end-phase}}
