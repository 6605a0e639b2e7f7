name: Revoke Fusion
effects:
  - if: [{may: special-summon}, {room: monsters}]
    cost: {discard: {name: Polymerization}, to: graveyard}
    do:
      send: {from: extra, subtype: fusion, where: {exists: {from: hand, material-of: candidate, summonable: true}}}
      as: revoked
      and:
        special-summon: {from: hand, material-of: revoked}
        with: {note: on-loan}
        as: part
        and: {later: {when: end-phase, do: {send: {of: part, noted: on-loan}}}}
