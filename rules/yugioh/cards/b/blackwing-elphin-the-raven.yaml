name: Blackwing - Elphin the Raven
nicknames: elphin
effects:
  - {from: hand, if: {exists: {side: you, kind: monster, archetype: Blackwing}}, continuous: {tributes: {count: 0}}}
  - {when: {summoned: self, how: normal}, optional: true, target: {side: opponent, kind: monster}, do: {change-position: target}}
