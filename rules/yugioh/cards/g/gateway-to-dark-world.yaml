name: Gateway to Dark World
effects:
  - if: {not-done: [normal-summon, flip-summon, special-summon]}
    target: {from: graveyard, kind: monster, archetype: Dark World}
    pledge: {apply: {player: you, cannot: [normal-summon, flip-summon, special-summon], until: turn}}
    do: {special-summon: target}
