name: Insect Queen
effects:
  - continuous:
      - gain: {atk: {count: {kind: monster, race: Insect}, times: 200}}
      - attack-cost: {tribute: {except: self}}
  - name: breed
    when: end-phase
    if: {is: {past: &kills {destroys-by-battle: self, within: [turn, face-up]}}}
    pledge: {apply: {player: you, note: {victims: {how-often: *kills}}, until: turn}}
    do: {do: &egg {summon-token: Insect Monster Token, position: attack}, times: {noted: victims, player: you, own: true}}
errata:
  - from: unknown
    erratum: It makes one token, however many monsters it destroyed.
    revise: {breed: {pledge: null, do: *egg}}
