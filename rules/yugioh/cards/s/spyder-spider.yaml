name: Spyder Spider
effects:
  - when: {destroys-by-battle: self}
    if: [{battling-as: attacker}, {attack: [defense, set]}]
    optional: true
    target: {from: graveyard, race: Insect, level: {max: 4}}
    do: {special-summon: target}
