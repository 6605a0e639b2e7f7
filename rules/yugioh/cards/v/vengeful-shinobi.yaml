name: Vengeful Shinobi
effects:
  - {when: {attacked: self}, if: {is: {position: attack}}, do: {draw: 1}}
