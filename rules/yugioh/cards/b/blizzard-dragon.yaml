name: Blizzard Dragon
effects:
  - limit: turn
    target: {side: opponent, kind: monster}
    do: {apply: {to: target, cannot: [change-position, flip-summon, declare-attack], until: {end-of: turn, turn: opponent}}}
