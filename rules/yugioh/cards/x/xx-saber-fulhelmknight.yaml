name: XX-Saber Fulhelmknight
nicknames: fulhelmknight
effects:
  - {name: negate, when: {attack-declared: opponent}, optional: true, limit: stay, target: attacker, do: negate-attack}
  - name: revive
    when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    optional: true
    if: [{battling-as: attacker}, {attack: [defense, set]}]
    target: {from: graveyard, archetype: X-Saber, level: {max: 4}}
    do: {special-summon: target}
errata:
  - from: unknown
    erratum: It must still be on the field to revive a monster.
    revise: {revive: {from: field}}
