name: Kangaroo Champ
effects:
  - when: {battled: self}
    if: {exists: {of: opposing-battler, from: monsters, doomed: false}}
    do: {change-position: {of: opposing-battler, position: attack}, to: defense}
