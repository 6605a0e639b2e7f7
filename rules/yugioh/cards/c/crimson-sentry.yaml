name: Crimson Sentry
effects:
  - cost: {tribute: self}
    do:
      to-deck: &fallen {from: graveyard, past: {destroyed: any, cause: battle}}
      place: bottom
      required: false
      else: {later: {when: {destroyed-by-battle: you, to: graveyard}, until: turn, do: {to-deck: subject, place: bottom}}}
errata:
  - until: 2005-08-31
    erratum: It applies to the next monster that is destroyed by battle after it has resolved, in a chain, as Last Will does.
    revise:
      1:
        do:
          later:
            when: {destroyed-by-battle: you, to: graveyard}
            until: turn
            chain: true
            do: {to-deck: subject, place: bottom, optional: true}
  - from: unknown
    erratum: It targets a monster that has already been destroyed, and cannot be used beforehand.
    revise: {1: {target: *fallen, do: {to-deck: target, place: bottom}}}
