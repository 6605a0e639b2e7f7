name: Driving Snow
effects:
  - when: {sent-to-graveyard: {kind: trap}, player: you, from: field, how: destroyed, cause: effect, by: opponent}
    target: {from: spells}
    do: {destroy: target}
