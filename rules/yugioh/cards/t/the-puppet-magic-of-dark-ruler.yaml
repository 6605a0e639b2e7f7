name: The Puppet Magic of Dark Ruler
effects:
  - if: {may: special-summon}
    target: {from: graveyard, race: Fiend, summonable: true}
    do:
      banish: {side: you, kind: monster, hidden: true, count: {min: 1}, total: {level: {level: target}}}
      if: &there {exists: target}
      required: true
      then: {special-summon: target}
errata:
  - from: unknown
    erratum: It banishes only face-up monsters.
    revise:
      1:
        do:
          banish: {side: you, kind: monster, face: up, count: {min: 1}, total: {level: {level: target}}}
          if: *there
          required: true
          then: {special-summon: target}
