name: Reflect Bounder
nicknames: bounder
effects:
  - name: reflect
    when: {battle-revealed: self}
    if: [{battling-as: attack-target}, {attack: attack}]
    do: {damage: {atk: attacker}, and: {apply: {note: reflected, until: damage-step}}}
  - {name: self-destruct, when: {damage-calculated: self}, if: {is: {noted: reflected}}, do: {destroy: self}}
