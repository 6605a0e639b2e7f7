name: The Agent of Force - Mars
effects:
  - continuous: {immune: {against: effects, by-card: {kind: spell}}}
  - if: {exists: {side: you, name: The Sanctuary in the Sky}}
    continuous: {gain: {atk: &lead {life: you, minus: {life: opponent}, at-least: 0}, def: *lead}}
