name: Magician's Circle
effects:
  - when: {attack-declared: {race: Spellcaster}}
    if: [{exists: {from: deck, race: Spellcaster, atk: {max: 2000}, summonable: true}}, {room: monsters}]
    do: {who: both, special-summon: {from: deck, race: Spellcaster, atk: {max: 2000}}, position: attack}
