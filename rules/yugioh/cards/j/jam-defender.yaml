name: Jam Defender
effects:
  - when: {attacked: you}
    from: field
    optional: true
    target: {side: you, name: Revival Jam, except: attack-target}
    do: {redirect-attack: target}
