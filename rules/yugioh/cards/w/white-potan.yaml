name: White Potan
effects:
  - {if: {exists: {side: you, kind: monster, subtype: tuner}}, continuous: {immune: {against: destruction, cause: battle}}}
  - {when: {sent-to-graveyard: {subtype: tuner}, cause: battle, player: you}, do: {damage: 500}}
