name: Minor Goblin Official
effects:
  - {name: activate, if: {compare: {life: opponent}, max: 3000}}
  - {from: field, when: {standby-phase: opponent}, do: {damage: 500}}
