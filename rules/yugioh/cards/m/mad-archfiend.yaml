name: Mad Archfiend
effects:
  - continuous: {piercing: true}
  - {when: {attacked: self}, if: {is: {position: attack}}, do: {change-position: {of: self, position: attack}, to: defense}}
