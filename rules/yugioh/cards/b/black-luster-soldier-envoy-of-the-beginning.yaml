name: Black Luster Soldier - Envoy of the Beginning
nicknames: bls
limits: [no-normal-summon, own-way-first]
effects:
  - procedure: own
    cost: [{banish: {from: graveyard, attribute: LIGHT}}, {banish: {from: graveyard, attribute: DARK}}]
  - name: banish
    limit: &either {per: turn, shared: envoy}
    cost: {forgo: attack, with: self}
    target: {kind: monster}
    do: {banish: target}
  - name: again
    when: {destroys-by-battle: self}
    if: [{battling-as: attacker}, {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}]
    optional: true
    limit: *either
    do: {attack-again: self}
