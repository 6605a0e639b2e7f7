name: Arcana Force 0 - The Fool
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - {if: {is: {position: attack}}, continuous: {cannot: change-position}}
  - use: arcana-force
  - {name: heads, if: {is: {noted: heads}}, continuous: {silence: {by: you, targets: self}}}
  - {name: tails, if: {is: {noted: tails}}, continuous: {silence: {by: opponent, targets: self}}}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
