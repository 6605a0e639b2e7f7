name: Allure Queen LV3
known-wrong: The target is sent to the graveyard here if she is face-down as her effect resolves, though by her ruling it is destroyed.
effects:
  - name: equip
    limit: turn
    if: {none: &captive {attached-to: self, equipped-by: self}}
    target: {side: opponent, kind: monster, level: {max: 3}}
    do: {equip: {of: target, face: up}}
  - continuous: {instead: {of: destruction, cause: battle, do: {destroy: *captive}}}
  - {use: level-up, into: Allure Queen LV5, if: {exists: *captive}}
