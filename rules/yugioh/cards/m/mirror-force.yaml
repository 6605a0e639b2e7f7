name: Mirror Force
nicknames: [mirror, mf, mforce, m force]
effects:
  - {when: {attack-declared: opponent}, do: {destroy: {side: opponent, position: attack, count: all}}}
