name: Arcana Force XIV - Temperance
effects:
  - name: discard
    quick: true
    when: damage-calculation
    from: hand
    if: would-take-battle-damage
    cost: {discard: self}
    do: {apply: {player: you, instead: {of: damage, cause: battle}, until: damage-step}}
  - use: arcana-force
  - name: heads
    if: {is: {noted: heads}}
    continuous: {player: you, instead: &halved {of: damage, cause: battle, amount: {that-much: true, half: true}}}
  - {name: tails, if: {is: {noted: tails}}, continuous: {player: opponent, instead: *halved}}
