name: Lady Panther
effects:
  - cost: {tribute: self}
    do:
      to-deck: &fallen {from: graveyard, past: {destroyed: any, cause: battle}}
      place: top
      required: false
      else: {later: {when: {destroyed-by-battle: you, to: graveyard}, until: turn, do: {to-deck: {of: subject, count: 1}, place: top}}}
errata:
  - from: unknown
    erratum: It targets a monster that has already been destroyed.
    revise: {1: {target: *fallen, do: {to-deck: target, place: top}}}
