name: Secret Village of the Spellcasters
nicknames: secret village
effects:
  - if: [{exists: &yours {side: you, kind: monster, race: Spellcaster}}, {none: {side: opponent, kind: monster, race: Spellcaster}}]
    continuous: {player: opponent, cannot: activate-card, to: &spells {from: anywhere, side: both, kind: spell, hidden: true}}
  - {if: {none: *yours}, continuous: {player: you, cannot: activate-card, to: *spells}}
