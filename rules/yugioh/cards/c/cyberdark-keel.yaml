name: Cyberdark Keel
known-wrong: Its equipped monster is destroyed in its place at damage calculation here, though by its ruling that waits for the end of the damage step.
effects:
  - name: equip
    when: {summoned: self, how: normal}
    target: {from: graveyard, race: Dragon, level: {max: 3}}
    do: {equip: target, if: {is: {face: up}}}
  - use: holds-a-monster
  - continuous: {instead: {of: destruction, cause: battle, do: {destroy: {attached-to: self, equipped-by: self}}}}
  - {name: burn, when: {destroys-by-battle: self}, from: [field, graveyard, banished], do: {damage: 300}}
errata:
  - from: unknown
    erratum: It must still be on the field to deal its damage.
    revise: {burn: {from: field}}
