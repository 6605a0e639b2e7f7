name: Phoenixian Cluster Amaryllis
nicknames: amaryllis
summoned-only: {by: {name: [Phoenixian Cluster Amaryllis, Phoenixian Seed]}}
effects:
  - {automatic: true, when: {damage-calculated: self}, if: [{battling-as: attacker}, {is: {doomed: false}}], do: {destroy: self}}
  - {name: damage, when: {sent-to-graveyard: self, how: destroyed, from: field, player: you}, from: graveyard, do: {damage: 800}}
  - name: return
    when: {end-phase: you}
    from: graveyard
    optional: true
    repeatable: true
    cost: {banish: {from: graveyard, race: Plant, except: self}}
    do: {special-summon: self, position: defense}
