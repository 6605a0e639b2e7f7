name: Michizure
effects:
  - when:
      - {sent-to-graveyard: &yours {kind: monster, owned-by: you}, from: monsters}
      - {destroyed-by-battle: *yours, to: graveyard}
    target: {kind: monster}
    do: {destroy: target}
errata:
  - until: 2005-08-31
    erratum: It cannot be activated in the damage step, and so not for a monster that is destroyed by battle.
    revise: {1: {when: {sent-to-graveyard: *yours, from: monsters}}}
