name: VWXYZ-Dragon Catapult Cannon
known-wrong: Its first effect is optional here, though by its 2010 ruling it must be used in each turn in which it can be.
fusion: [{name: VW-Tiger Catapult}, {name: XYZ-Dragon Cannon}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: banish}}
  - {name: banish, limit: turn, target: {side: opponent}, do: {banish: target}}
  - name: turn
    when: {attack-declared: self}
    optional: true
    target: attack-target
    do: {change-position: target, quietly: flip}
errata:
  - {from: unknown, known-wrong: null}
