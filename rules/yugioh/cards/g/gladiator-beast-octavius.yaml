name: Gladiator Beast Octavius
effects:
  - {use: tagged-in, target: {kind: [spell, trap], face: down}, do: {destroy: {of: target, face: down}}}
  - name: tire
    when: battle-phase-ends
    if: {is: {battled: true}}
    do: {do: {discard: {count: 1}, optional: true, else: {to-deck: self}}, if: {is: {face: up}}}
errata:
  - from: unknown
    erratum: It cannot target a set field spell, and it leaves or costs a card only after its controller's battle phase.
    revise:
      arrival: {target: {kind: [spell, trap], face: down, not: {subtype: field, hidden: true}}}
      tire: {when: {battle-phase-ends: you}}
