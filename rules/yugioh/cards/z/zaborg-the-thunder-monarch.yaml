name: Zaborg the Thunder Monarch
nicknames: zaborg
effects:
  - {when: {summoned: self, how: tribute}, target: {kind: monster}, do: {destroy: target}}
