name: Memory Crusher
effects:
  - {when: {deals-battle-damage: self}, if: {attack: direct}, do: {damage: {count: {from: extra, side: opponent}, times: 100}}}
