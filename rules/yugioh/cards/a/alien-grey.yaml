name: Alien Grey
effects:
  - {name: counter, when: {flipped: self}, target: {side: opponent, kind: monster, face: up}, do: {add-counter: A, on: target}}
  - automatic: true
    when: damage-calculation
    do:
      apply:
        to: {of: battlers, counters: A, battling: {with: {archetype: Alien}}}
        gain: {atk: &loss {counters: A, on: it, times: -300}, def: *loss}
        until: damage-calculation
  - {automatic: true, always: true, when: {flipped: self}, do: {apply: {note: flipped, into-graveyard: true}}}
  - {name: draw, when: {destroyed-by-battle: self}, from: graveyard, if: {is: {noted: flipped}}, do: {draw: 1}}
