name: Winged Sage Falcos
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    if: [{any: [{battling-as: attack-target}, {attack: attack}]}, {exists: {of: victim, owned-by: opponent}}]
    optional: true
    do: {to-deck: victim, place: top}
