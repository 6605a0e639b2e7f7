name: Shift
effects:
  - one-of:
      - name: attack
        when: {attacked: {yours: true}}
        target: {side: you, kind: monster, except: attack-target}
        do: {redirect-attack: target}
      - name: effect
        answers: {by: opponent, kind: [spell, trap], target-count: 1, targets: {side: you, from: monsters}}
        target: {side: you, from: monsters, other-target: true}
        do: {retarget: target}
