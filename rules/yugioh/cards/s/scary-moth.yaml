name: Scary Moth
effects:
  - automatic: true
    when: {summoned: {except: self}, how: special, by: you}
    do: {apply: {player: you, cannot: special-summon, until: &watching {end-of: turn, no-longer: {is: {face: up, negated: false}}}}}
  - automatic: true
    when: {summoned: {except: self}, how: special, by: opponent}
    do: {apply: {player: opponent, cannot: special-summon, until: *watching}}
