name: Magical Exemplar
counter: spell
effects:
  - {use: spell-counters, count: 2}
  - limit: turn
    if: {exists: {from: [hand, graveyard], race: Spellcaster, level: {max: {counters: spell}}, summonable: true}}
    cost: [{declare: {min: 1, max: {counters: spell}}, as: spent}, {remove-counter: spell, count: spent}]
    do: {special-summon: {from: [hand, graveyard], race: Spellcaster, level: spent}}
