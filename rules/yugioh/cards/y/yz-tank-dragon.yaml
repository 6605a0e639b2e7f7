name: YZ-Tank Dragon
limits: no-special-summon
fusion: [{name: Y-Dragon Head}, {name: Z-Metal Tank}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: banish}}
  - {cost: {discard: {count: 1}}, target: {side: opponent, kind: monster, face: down}, do: {destroy: {of: target, face: down}}}
errata:
  - from: unknown
    erratum: Once properly summoned, it can be brought back from banishment.
    limits: no-revival
