name: Armor Exe
effects:
  - {if: {is: {past: {summoned: any, within: [turn, face-up]}}}, continuous: {cannot: attack}}
  - {when: standby-phase, automatic: true, always: true, do: {upkeep: {remove-counter: spell, among: {side: you}}}}
