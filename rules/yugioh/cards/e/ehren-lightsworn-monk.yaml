name: Ehren, Lightsworn Monk
nicknames: ehren
effects:
  - name: shuffle
    when: {battle-revealed: self}
    if: {exists: {of: attack-target, except: self, position: defense}}
    do: {to-deck: {of: attack-target, position: defense}}
  - {name: mill, when: {end-phase: you}, do: {mill: 3, if: {is: {face: up}}}}
errata:
  - from: unknown
    erratum: Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 3}}}
