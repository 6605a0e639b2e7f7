name: Underground Arachnid
synchro: {tuner: {attribute: DARK}, others: {race: Insect}, max: 1}
effects:
  - if: {is: {attacking: true}}
    continuous: {player: opponent, cannot: activate-card}
  - limit: turn
    if: {none: &captive {attached-to: self, equipped-by: self}}
    target: {side: opponent, kind: monster, face: up}
    do: {equip: {of: target, face: up}}
  - continuous: {instead: {of: destruction, cause: battle, optional: true, do: {destroy: *captive}}}
