name: Trap of the Imperial Tomb
effects:
  - when: {summoned: {race: Zombie, yours: true, owned-by: opponent}, how: special, from: graveyard}
    if: {not: {during: damage-step}}
    target: {except: self, count: 2}
    do: {destroy: target}
