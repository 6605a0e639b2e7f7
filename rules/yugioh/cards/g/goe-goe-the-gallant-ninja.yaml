name: Goe Goe the Gallant Ninja
effects:
  - when: {deals-battle-damage: self}
    if: &five {compare: {count: {from: hand, side: opponent}}, min: 5}
    do: {discard: {side: opponent, random: true, count: {count: {from: hand, side: opponent}, at-most: 2}}}
errata:
  - from: unknown
    erratum: The opponent must still hold five cards when it resolves.
    revise: {1: {do: {discard: {side: opponent, random: true, count: 2}, if: *five}}}
