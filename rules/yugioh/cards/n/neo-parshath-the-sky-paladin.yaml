name: Neo-Parshath, the Sky Paladin
effects:
  - {procedure: own, cost: {tribute: {name: Airknight Parshath}}}
  - continuous: {piercing: true}
  - {when: {deals-battle-damage: self}, do: {draw: 1}}
  - if: {exists: {name: The Sanctuary in the Sky}}
    continuous: {gain: {atk: &lead {life: you, minus: {life: opponent}, at-least: 0}, def: *lead}}
