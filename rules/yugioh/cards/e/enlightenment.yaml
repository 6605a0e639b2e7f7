name: Enlightenment
effects:
  - when: {destroys-by-battle: {race: Spellcaster, yours: true}}
    if: {exists: {of: attacker, from: monsters, side: you, race: Spellcaster}}
    cost: {forgo: [normal-summon, flip-summon, special-summon]}
    do: {attack-again: attacker}
