name: Sea Koala
effects:
  - limit: turn
    if: &company {exists: {side: you, race: Beast, except: self}}
    target: {side: opponent, kind: monster, atk: {min: 1}}
    do: {apply: {to: {of: target, face: up}, fix: {atk: 0}, until: turn}, if: *company}
