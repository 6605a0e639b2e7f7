name: Handcuffs Dragon
effects:
  - name: equip
    when: {destroyed-by-battle: self}
    from: graveyard
    if: [{battling-as: attack-target}, {exists: {of: attacker, from: monsters, side: opponent, face: up}}]
    optional: true
    do: {equip: self, to: attacker, if: {exists: {of: attacker, face: up}}}
  - {from: spells, if: {is: {equipped-by: self}}, continuous: {to: host, gain: {atk: -1800}}}
  - name: return
    when: {sent-to-graveyard: self, from: spells, cause: rule}
    from: graveyard
    if: {happened: {destroyed: host}}
    optional: true
    do: {special-summon: self}
