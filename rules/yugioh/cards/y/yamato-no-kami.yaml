name: Yamato-no-Kami
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, subtype: spirit}}}
  - {use: spirit, if: {is: {past: {summoned: any, how: special, within: [turn, face-up]}}}}
  - name: destroy
    whenever: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    optional: true
    target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target}
errata:
  - from: unknown
    erratum: It must survive the battle for its effect to activate.
    revise: {destroy: {from: field}}
