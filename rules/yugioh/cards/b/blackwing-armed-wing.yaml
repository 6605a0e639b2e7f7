name: Blackwing Armed Wing
nicknames: armed wing
synchro: {tuner: {archetype: Blackwing}}
effects:
  - if: [{during: damage-step}, {battling-as: attacker}, {exists: {of: attack-target, position: defense}}]
    continuous: {gain: {atk: 500}}
  - continuous: {piercing: true}
