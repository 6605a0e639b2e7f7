name: Emissary of the Oasis
effects:
  - {if: {exists: {side: you, kind: monster, subtype: normal, level: {max: 3}}}, continuous: {cannot: be-attacked}}
  - if: {exists: {of: battlers, subtype: normal, level: {max: 3}}}
    continuous: {player: you, instead: {of: damage, cause: battle}}
