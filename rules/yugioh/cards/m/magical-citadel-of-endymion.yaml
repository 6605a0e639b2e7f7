name: Magical Citadel of Endymion
nicknames: citadel
counter: spell
effects:
  - use: spell-counters
  - automatic: true
    when: {destroyed: {except: self}, from: field}
    do: {add-counter: spell, count: {counters: spell, on: subject, value: last}}
  - continuous:
      player: you
      to: {side: you, except: self}
      instead: {of: paying-counters, counter: spell, optional: true, per-turn: 1, do: {remove-counter: spell, count: that-much}}
  - continuous: {instead: {of: destruction, cause: effect, optional: true, do: {remove-counter: spell}}}
