name: Tornado Wall
effects:
  - {name: activate, if: &umi {exists: {name: Umi}}}
  - {if: *umi, continuous: {player: you, instead: {of: damage, cause: battle}}}
  - {automatic: true, from: field, if: {none: {name: Umi}}, do: {destroy: self}}
