name: Crimson Sentry
effects:
  - cost: {tribute: self}
    do:
      to-deck: &fallen {from: graveyard, past: {destroyed: any, cause: battle}}
      place: bottom
      required: false
      else: {later: {when: {destroyed-by-battle: you, to: graveyard}, until: turn, do: {to-deck: subject, place: bottom}}}
errata:
  - from: unknown
    erratum: It targets a monster that has already been destroyed, and cannot be used beforehand.
    revise: {1: {target: *fallen, do: {to-deck: target, place: bottom}}}
