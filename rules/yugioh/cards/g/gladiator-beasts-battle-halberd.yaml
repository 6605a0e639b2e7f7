name: Gladiator Beast's Battle Halberd
effects:
  - {use: equip-spell, to: {archetype: Gladiator Beast}}
  - name: destroy
    when: {battle-ends: host}
    from: spells
    if: {exists: {of: host, battling: {as: attacker}}}
    target: {kind: [spell, trap]}
    do: {destroy: target}
  - automatic: true
    always: true
    when: {returned: host, to: [deck, extra], player: you}
    do: {apply: {note: left-behind, into-graveyard: true}}
  - {name: return, when: {sent-to-graveyard: self, cause: rule}, from: graveyard, if: {is: {noted: left-behind}}, do: {to-hand: self}}
