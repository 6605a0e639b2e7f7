name: Mist Archfiend
remembers:
  untributed: was summoned with no tribute by its own effect
effects:
  - {from: hand, continuous: {tributes: {count: 0, with: {note: untributed}}}}
  - {when: end-phase, if: {is: {noted: untributed}}, do: {destroy: self, and: {damage: 1000, player: you}}}
errata:
  - from: unknown
    erratum: It is not destroyed if it is face-down by then.
    revise: {2: {do: {destroy: {of: self, face: up}, and: {damage: 1000, player: you}}}}
