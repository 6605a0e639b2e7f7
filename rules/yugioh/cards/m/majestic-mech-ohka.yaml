name: Majestic Mech - Ohka
effects:
  - {from: hand, continuous: {tributes: {count: 0}}}
  - {when: end-phase, if: {is: {summoned: normal, not: {summoned: tribute}}}, do: {send: {of: self, face: up}}}
