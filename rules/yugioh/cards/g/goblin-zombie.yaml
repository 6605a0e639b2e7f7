name: Goblin Zombie
nicknames: [gob zombie, gozo]
effects:
  - {name: mill, when: {deals-battle-damage: self}, do: {mill: 1, player: opponent}}
  - name: search
    when: {sent-to-graveyard: self, from: field}
    from: graveyard
    do: {to-hand: {from: deck, race: Zombie, def: {max: 1200}}}
