name: Michizure
effects:
  - when:
      - {sent-to-graveyard: &yours {kind: monster, owned-by: you}, from: monsters}
      - {destroyed-by-battle: *yours, to: graveyard}
    target: {kind: monster}
    do: {destroy: target}
