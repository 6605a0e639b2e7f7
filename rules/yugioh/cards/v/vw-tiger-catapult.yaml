name: VW-Tiger Catapult
limits: no-special-summon
fusion: [{name: V-Tiger Jet}, {name: W-Wing Catapult}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: banish}}
  - {cost: {discard: {count: 1}}, target: {side: opponent, kind: monster}, do: {change-position: target, quietly: flip}}
errata:
  - from: 2018-03-08
    erratum: Once it has been summoned in its own way, it can be brought back.
    limits: []
