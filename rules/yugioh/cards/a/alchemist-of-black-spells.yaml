name: Alchemist of Black Spells
effects:
  - limit: turn
    target: {side: you, can-hold: spell}
    do: {change-position: {of: self, position: attack, side: you}, to: defense, and: {add-counter: spell, on: target}}
