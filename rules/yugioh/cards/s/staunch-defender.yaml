name: Staunch Defender
effects:
  - when: {attack-declared: opponent}
    target: {side: you, kind: monster, face: up, not: {granted: does-not-block}}
    do:
      apply: {to: target, note: defender, even-face-down: true, until: turn}
      and:
        apply: {to: {side: opponent, kind: monster}, attack-targets: {only: {noted: defender}}, must-attack: true, until: turn}
errata:
  - from: unknown
    erratum: The attack goes to its target without a replay.
    revise:
      1:
        do:
          apply: {to: target, note: defender, even-face-down: true, until: turn}
          and:
            - apply:
                to: {side: opponent, kind: monster}
                attack-targets: {only: {noted: defender}}
                must-attack: true
                until: turn
            - redirect-attack: target
