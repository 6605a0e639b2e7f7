name: Allure Queen LV3
effects:
  - name: equip
    limit: turn
    if: {none: &captive {attached-to: self, equipped-by: self}}
    target: {side: opponent, kind: monster, level: {max: 3}}
    do: {destroy: target, if: {is: {face: down}}, required: false, else: &take {equip: {of: target, face: up}}}
  - continuous: {instead: {of: destruction, cause: battle, do: {destroy: *captive}}}
  - {use: level-up, into: Allure Queen LV5, if: {exists: *captive}}
errata:
  - from: unknown
    erratum: If she is face-down by then, the target is sent to the graveyard and not destroyed.
    revise: {equip: {do: *take}}
