name: Zombie Tiger
effects:
  - {use: union, to: {name: Decayed Commander}}
  - {from: spells, if: {is: {noted: united}}, continuous: {to: host, gain: {atk: 500, def: 500}}}
  - name: discard
    when: {battled: host, other: {doomed: true}, player: you}
    from: spells
    if: {is: {noted: united}}
    do: {discard: {side: opponent, random: true}}
errata:
  - from: unknown
    erratum: The discard comes at the end of the damage step.
    revise: {discard: {when: {destroys-by-battle: host, player: you}}}
