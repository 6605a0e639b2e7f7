name: Witch Doctor of Sparta
effects:
  - {when: {summoned: {except: self}, how: special, from: deck}, do: {damage: 500}}
