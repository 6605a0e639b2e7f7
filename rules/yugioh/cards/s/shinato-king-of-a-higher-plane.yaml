name: Shinato, King of a Higher Plane
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    if: [{battling-as: attacker}, {attack: [defense, set]}]
    do: {damage: {atk: victim, value: printed}}
