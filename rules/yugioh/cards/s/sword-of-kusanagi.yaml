name: Sword of Kusanagi
effects:
  - {use: equip-spell, to: {subtype: spirit}}
  - continuous: {to: host, piercing: true}
  - {automatic: true, always: true, when: {added-to-hand: host, player: you}, do: {apply: {note: left-behind, into-graveyard: true}}}
  - {name: return, when: {sent-to-graveyard: self, cause: rule, player: you}, from: graveyard, if: {is: {noted: left-behind}}, do: {to-hand: self}}
  - if: [{exists: {of: host, side: opponent, battling: {as: attacker}}}, {exists: {of: attack-target, position: defense}}]
    continuous: {player: you, instead: {of: damage, cause: battle, reflected: true}}
