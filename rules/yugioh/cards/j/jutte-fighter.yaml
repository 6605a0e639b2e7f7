name: Jutte Fighter
effects:
  - limit: turn
    target: {side: opponent, position: attack}
    do: {change-position: {of: target, position: attack}, to: defense}
