name: Cyber Prima
effects:
  - {when: {summoned: self, how: tribute}, do: {destroy: {kind: spell, face: up, count: all}}}
