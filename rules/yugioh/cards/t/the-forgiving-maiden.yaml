name: The Forgiving Maiden
effects:
  - cost: {tribute: self}
    do:
      to-hand: {from: graveyard, kind: monster, past: {destroyed: any, cause: battle}}
      required: false
      else:
        later: {when: {destroyed-by-battle: {owned-by: you}, to: graveyard}, until: turn, do: {to-hand: {of: subject, count: 1}}}
errata:
  - from: unknown
    erratum: 'It targets, so it can be used only after the battle.'
    revise: {1: {target: {from: graveyard, kind: monster, past: {destroyed: any, cause: battle}}, do: {to-hand: target}}}
