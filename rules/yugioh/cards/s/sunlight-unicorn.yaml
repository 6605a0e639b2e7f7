name: Sunlight Unicorn
effects:
  - limit: turn
    do: {reveal: {top: 1}, as: seen, and: {to-hand: {of: seen, subtype: equip}, else: {to-deck: seen, place: bottom}}}
