name: Poison Fangs
effects:
  - {when: {deals-battle-damage: {race: Beast, yours: true}}, from: field, do: {damage: 500}}
