name: Sacred Crane
effects:
  - {when: {summoned: self, how: special}, do: {draw: 1}}
