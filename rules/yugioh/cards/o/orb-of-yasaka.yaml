name: Orb of Yasaka
effects:
  - {use: equip-spell, to: {subtype: spirit}}
  - {name: gain, when: {destroys-by-battle: host, to: graveyard, player: you}, from: spells, do: {gain-life: {atk: victim, value: printed}}}
  - {automatic: true, always: true, when: {added-to-hand: host, player: you}, do: {apply: {note: left-behind, into-graveyard: true}}}
  - {name: return, when: {sent-to-graveyard: self, cause: rule}, from: graveyard, if: {is: {noted: left-behind}}, do: {to-hand: self}}
