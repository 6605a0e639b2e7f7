name: Defender, the Magical Knight
counter: spell
most-counters: 1
effects:
  - {when: {summoned: self, how: normal}, do: {add-counter: spell}}
  - continuous:
      to: {race: Spellcaster}
      instead:
        of: destruction
        optional: true
        together: true
        per-turn: 1
        do: {remove-counter: spell, count: {count: subject}, among: {side: you}}
