name: Oshaleon
effects:
  - {if: {is: {position: attack}}, continuous: {player: opponent, cannot: be-attacked, to: {side: you, from: monsters, not: {name: Oshaleon}}}}
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    do: {to-hand: {from: deck, race: Reptile, atk: {max: 500}}}
