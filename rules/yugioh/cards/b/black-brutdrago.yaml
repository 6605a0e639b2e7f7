name: Black Brutdrago
nicknames: brutdrago
synchro: {others: {subtype: gemini}}
effects:
  - name: destroy
    limit: turn
    cost: {send: {from: hand, subtype: gemini}}
    target: {side: opponent, kind: [spell, trap]}
    do: {destroy: target}
  - name: revive
    when: {sent-to-graveyard: self, how: destroyed}
    from: graveyard
    optional: true
    target: {from: graveyard, subtype: gemini}
    do: {special-summon: target, with: {gemini-status: true}}
