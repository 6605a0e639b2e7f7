name: Sword of Dark Rites
effects:
  - {use: equip-spell, to: {attribute: DARK}}
  - continuous: {to: host, gain: {atk: 400}}
  - {automatic: true, always: true, when: {tributed: host}, do: {apply: {note: left-behind, into-graveyard: true}}}
  - {name: return, when: {sent-to-graveyard: self, cause: rule}, from: graveyard, if: {is: {noted: left-behind}}, do: {to-hand: self}}
