name: Pursuit Chaser
effects:
  - {when: {destroyed-by-battle: any, to: graveyard}, if: {attack: [defense, set]}, do: {damage: 500}}
