name: Allure Queen LV7
effects:
  - limit: turn
    if:
      - is: {past: {summoned: any, how: special, by-card: {card: {name: Allure Queen LV5}}, within: face-up}}
      - none: &captive {attached-to: self, equipped-by: self}
    target: {side: opponent, kind: monster}
    do: {equip: target}
  - continuous: {instead: {of: destruction, cause: battle, do: {destroy: *captive}}}
