name: Cloning
effects:
  - when: {summoned: opponent, how: [normal, flip]}
    target: {of: subject, face: up}
    do:
      pick: {of: target, face: up}
      as: model
      and:
        summon-token: Clone Token
        required: true
        with:
          original: {atk: {atk: model, value: printed}, def: {def: model, value: printed}, level: {level: model, value: printed}}
          becomes: {race: {of: model}, attribute: {of: model}}
        as: clone
        and: {later: {when: {destroyed: model, to: graveyard}, do: {destroy: clone}}}
