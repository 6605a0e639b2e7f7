name: XZ-Tank Cannon
limits: no-special-summon
fusion: [{name: X-Head Cannon}, {name: Z-Metal Tank}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: banish}}
  - {cost: {discard: {count: 1}}, target: {side: opponent, from: spells, face: down}, do: {destroy: {of: target, face: down}}}
errata:
  - from: 2016-10-20
    erratum: Once properly summoned, it can be brought back from banishment.
    limits: no-revival
