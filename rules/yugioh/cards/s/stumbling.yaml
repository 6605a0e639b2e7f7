name: Stumbling
effects:
  - {when: summoned, from: field, do: {change-position: {of: subject, position: attack}, to: defense}}
