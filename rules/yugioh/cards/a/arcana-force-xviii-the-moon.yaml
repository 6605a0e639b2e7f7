name: Arcana Force XVIII - The Moon
effects:
  - use: arcana-force
  - {name: heads, when: {standby-phase: you}, if: {is: {noted: heads}}, optional: true, do: {summon-token: Moon Token}}
  - name: tails
    when: {end-phase: you}
    if: {is: {noted: tails}}
    target: {side: you, kind: monster}
    do: {take-control: target, player: opponent}
