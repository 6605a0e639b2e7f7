name: Apprentice Magician
effects:
  - {name: counter, when: {summoned: self}, target: {can-hold: spell}, do: {add-counter: spell, on: target}}
  - name: recruit
    when: {destroyed-by-battle: self}
    from: [graveyard, banished]
    optional: true
    do: {special-summon: {from: deck, race: Spellcaster, level: {max: 2}}, position: set}
