name: Sanguine Swamp
needs-history: how long it has been face-up
effects:
  - pledge: {later: {when: {standby-phase: you}, count: 2, next: true, do: {destroy: self}}}
  - {automatic: true, from: field, if: {exists: {side: you, kind: [spell, trap], except: self}}, do: {destroy: self}}
  - continuous: {to: {from: spells, face: down}, cannot: activate-card}
