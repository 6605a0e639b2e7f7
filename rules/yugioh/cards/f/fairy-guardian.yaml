name: Fairy Guardian
effects:
  - cost: {tribute: self}
    target: {from: graveyard, kind: spell, past: {sent-to-graveyard: any, cause: effect, by: opponent}}
    do: {to-deck: target, place: bottom}
