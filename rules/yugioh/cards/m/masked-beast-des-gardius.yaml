name: Masked Beast Des Gardius
limits: [no-normal-summon, no-special-summon]
effects:
  - procedure: own
    cost: [{tribute: {name: [Grand Tiki Elder, Melchid the Four-Face Beast]}}, {tribute: {kind: monster}}]
  - when: {sent-to-graveyard: self, from: field}
    from: graveyard
    target: {side: opponent, kind: monster, face: up}
    do: {equip: {from: deck, name: The Mask of Remnants}, to: target, if: {exists: {of: target, face: up}}}
errata:
  - from: 2020-11-26
    erratum: Once it has been summoned in its own way, an effect may bring it back.
    limits: [no-normal-summon, own-way-first]
