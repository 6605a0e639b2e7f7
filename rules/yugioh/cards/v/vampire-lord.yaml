name: Vampire Lord
effects:
  - name: send
    when: {deals-battle-damage: self}
    cost: {declare: kind, as: type}
    do: {who: opponent, send: {from: deck, declared-kind: type}}
  - name: return
    when: {standby-phase: you}
    from: graveyard
    limit: stay
    if:
      is:
        past: {destroyed: any, cause: effect, by: opponent, player: you, to: graveyard, within: stay}
        not: {past: {destroyed: any, within: phase}}
    do: {special-summon: self}
