name: Informer Spider
effects:
  - when: {sent-to-graveyard: self, from: field, cause: effect}
    from: graveyard
    target: {side: opponent, position: defense}
    do: {take-control: {of: target, position: defense}}
