name: Kaiser Glider
effects:
  - continuous: {immune: {against: destruction, cause: battle, other: {same: {atk: self}}}}
  - {when: {sent-to-graveyard: self, how: destroyed}, from: graveyard, target: {kind: monster}, do: {to-hand: target}}
