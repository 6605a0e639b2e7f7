name: Victory Dragon
note: A duel that its direct attack ends wins the whole match. A ruling covers one duel, and shows only that win.
limits: no-special-summon
effects:
  - {from: hand, always: true, continuous: {tributes: {count: 3, each: {race: Dragon}, or-set: true, only: true}}}
