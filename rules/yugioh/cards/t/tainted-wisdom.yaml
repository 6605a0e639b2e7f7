name: Tainted Wisdom
effects:
  - {when: {changes-position: self, was: attack, to: defense}, do: {shuffle: you}}
