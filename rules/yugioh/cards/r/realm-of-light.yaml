name: Realm of Light
counter: shine
effects:
  - {automatic: true, when: {sent-to-graveyard: you, from: deck}, do: {add-counter: shine}}
  - continuous: {to: {kind: monster, archetype: Lightsworn}, gain: {atk: {counters: shine, times: 100}}}
  - continuous: {instead: {of: destruction, cause: effect, do: {remove-counter: shine, count: 2}}}
