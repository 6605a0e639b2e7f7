name: XY-Dragon Cannon
limits: no-special-summon
fusion: [{name: X-Head Cannon}, {name: Y-Dragon Head}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: banish}}
  - {cost: {discard: {count: 1}}, target: {side: opponent, kind: [spell, trap], face: up}, do: {destroy: {of: target, face: up}}}
errata:
  - from: 2016-10-20
    erratum: Once properly summoned, it can be brought back from banishment.
    limits: no-revival
