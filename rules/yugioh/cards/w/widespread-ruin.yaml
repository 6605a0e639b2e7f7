name: Widespread Ruin
effects:
  - {when: {attack-declared: opponent}, do: {destroy: {side: opponent, position: attack, highest: atk}}}
