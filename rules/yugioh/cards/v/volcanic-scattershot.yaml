name: Volcanic Scattershot
nicknames: scattershot
effects:
  - name: damage
    when: {sent-to-graveyard: self}
    from: graveyard
    if: {is: {not: {past: &fired {sent-to-graveyard: any, cause: effect, by-card: {card: {archetype: Blaze Accelerator}}}}}}
    do: {damage: 500}
  - name: destroy
    whenever: {<<: *fired, sent-to-graveyard: self}
    from: graveyard
    optional: true
    cost: {send: {from: [hand, deck], name: Volcanic Scattershot, count: 2}}
    do: {destroy: {side: opponent, kind: monster, count: all}}
errata:
  - from: unknown
    erratum: It deals its damage also when a Blaze Accelerator sends it.
    revise: {damage: {if: null}}
