name: Strong Wind Dragon
effects:
  - continuous: {immune: {against: destruction, cause: battle, other: {same: {atk: self}}}}
  - when: {summoned: self, how: tribute}
    if: {exists: {of: materials, past: {tributed: any, race: Dragon}}}
    do: {apply: {gain: {atk: {atk: materials, value: printed, half: true}}}}
  - continuous: {piercing: true}
