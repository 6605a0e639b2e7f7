name: Gladiator Beast's Battle Gladius
effects:
  - {use: equip-spell, to: {archetype: Gladiator Beast}}
  - continuous: {to: host, gain: {atk: 300}}
  - automatic: true
    always: true
    when: {returned: host, to: [deck, extra], player: you}
    do: {apply: {note: left-behind, into-graveyard: true}}
  - {name: return, when: {sent-to-graveyard: self, cause: rule}, from: graveyard, if: {is: {noted: left-behind}}, do: {to-hand: self}}
