name: Mark of the Rose
nicknames: [mark, motr]
known-wrong: A monster that is banished for a time comes back to its former controller here, though by its ruling control does not change.
effects:
  - if: {room: monsters}
    cost: {banish: {from: graveyard, race: Plant}}
    target: {side: opponent, kind: monster, face: up}
    do: {equip: self, to: target}
  - {if: {none: {of: [self, host], noted: given-back}}, continuous: {to: host, control: you}}
  - {name: give-back, when: {end-phase: you}, from: field, do: {apply: {to: host, note: given-back}}}
  - {name: take-again, when: {standby-phase: you}, from: field, do: {apply: {to: host, note: {given-back: 0}}}}
errata:
  - from: unknown
    erratum: Taking the monster again in the standby phase starts no chain.
    revise:
      give-back: {do: {apply: {to: host, note: given-back, until: {end-of: standby-phase, turn: you}}}}
      take-again: null
