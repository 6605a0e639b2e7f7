name: Black Potan
effects:
  - {if: {exists: {side: you, kind: monster, subtype: tuner}}, continuous: {immune: {against: destruction, cause: battle}}}
  - {when: {leaves-field: {subtype: tuner, hidden: true}, from: monsters, was: face-up, player: you}, do: {gain-life: 800}}
