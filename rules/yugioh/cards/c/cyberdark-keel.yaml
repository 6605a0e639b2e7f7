name: Cyberdark Keel
effects:
  - name: equip
    when: {summoned: self, how: normal}
    target: {from: graveyard, race: Dragon, level: {max: 3}}
    do: {equip: target, if: {is: {face: up}}}
  - use: holds-a-monster
  - use: held-stand-in
  - {name: burn, when: {destroys-by-battle: self}, from: [field, graveyard, banished], do: {damage: 300}}
errata:
  - from: unknown
    erratum: It must still be on the field to deal its damage.
    revise: {burn: {from: field}}
