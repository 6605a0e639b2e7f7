name: XY-Dragon Cannon
limits: no-special-summon
fusion: [{name: X-Head Cannon}, {name: Y-Dragon Head}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: banish}}
  - {cost: {discard: {count: 1}}, target: {side: opponent, kind: [spell, trap], face: up}, do: {destroy: {of: target, face: up}}}
errata:
  - until: 2005-08-31
    erratum: Its materials must be monsters, and not equipped unions.
    revise:
      1:
        cost:
          - banish: {side: you, from: monsters, name: X-Head Cannon, hidden: true}
          - banish: {side: you, from: monsters, name: Y-Dragon Head, hidden: true}
  - from: 2016-10-20
    erratum: Once properly summoned, it can be brought back from banishment.
    limits: no-revival
