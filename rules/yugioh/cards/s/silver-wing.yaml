name: Silver Wing
effects:
  - {use: equip-spell, to: {race: Dragon, subtype: synchro, level: {min: 8}}}
  - if: {none: {name: Silver Wing, attached-to: host, older-than: self}}
    continuous: {to: host, instead: {of: destruction, cause: battle, per-turn: 2}}
  - continuous: {to: host, instead: {of: destruction, cause: effect, optional: true, do: {destroy: self}}}
