name: VWXYZ-Dragon Catapult Cannon
note: In 2010 its first effect must be used in each turn in which it can be. Here it is wrongly left to the player.
fusion: [{name: VW-Tiger Catapult}, {name: XYZ-Dragon Cannon}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: banish}}
  - {name: banish, limit: turn, target: {side: opponent}, do: {banish: target}}
  - name: turn
    when: {attack-declared: self}
    optional: true
    target: attack-target
    do: {change-position: target, quietly: flip}
