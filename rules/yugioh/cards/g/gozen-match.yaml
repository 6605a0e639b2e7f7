name: Gozen Match
nicknames: gozen
effects:
  - continuous:
      - {player: both, only-one: attribute}
      - player: both
        cannot: [normal-summon, flip-summon, special-summon-face-up]
        to: {from: anywhere, differs: {attribute: {kind: monster, side: acting-player, face: up, being-tributed: false}}}
errata:
  - from: unknown
    erratum: A monster must fit those that are face-up before its tributes are taken.
    effects:
      - continuous:
          - {player: both, only-one: attribute}
          - player: both
            cannot: [normal-summon, flip-summon, special-summon-face-up]
            to: {from: anywhere, differs: {attribute: {kind: monster, side: acting-player, face: up}}}
