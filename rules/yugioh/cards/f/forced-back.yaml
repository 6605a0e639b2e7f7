name: Forced Back
effects:
  - {when: {summoning: any, how: [normal, flip]}, do: {negate-summon: true, and: {to-hand: subject}}}
