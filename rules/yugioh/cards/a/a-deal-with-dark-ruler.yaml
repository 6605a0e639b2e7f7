name: A Deal with Dark Ruler
effects:
  - if: {happened: {sent-to-graveyard: {kind: monster, level: {min: 8}}, from: field, player: you}}
    do: {special-summon: {from: [hand, deck], name: Berserk Dragon}}
