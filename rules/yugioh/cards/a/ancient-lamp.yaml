name: Ancient Lamp
effects:
  - name: deflect
    when: {battle-revealed: self}
    if: [{battling-as: attack-target}, {attack: set}]
    optional: true
    target: {side: opponent, kind: monster, except: attacker}
    do: {redirect-attack: target}
  - name: summon
    do: {special-summon: {from: hand, name: La Jinn the Mystical Genie of the Lamp}, if: {is: {face: up}}, required: true}
