name: Lich Lord, King of the Underworld
effects:
  - {from: hand, always: true, continuous: {tributes: {each: {attribute: DARK}, or-set: true, only: true}}}
  - {when: {sent-to-graveyard: self, how: tributed, cause: effect}, from: graveyard, do: {to-hand: self}}
