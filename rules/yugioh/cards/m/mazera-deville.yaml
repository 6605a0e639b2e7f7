name: Mazera DeVille
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, if: {exists: {name: Pandemonium}}, cost: {tribute: {name: Warrior of Zera, face: up}}}
  - when: {summoned: self, how: special}
    if: &home {exists: {side: you, name: Pandemonium}}
    do: {discard: {side: opponent, random: true, count: {count: {from: hand, side: opponent}, at-most: 3}}, if: *home}
