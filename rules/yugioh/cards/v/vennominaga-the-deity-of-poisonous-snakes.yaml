name: Vennominaga the Deity of Poisonous Snakes
nicknames: vennominaga
limits: no-normal-summon
summoned-only: {by: {name: [Rise of the Snake Deity, Vennominaga the Deity of Poisonous Snakes]}}
counter: Hyper-Venom
effects:
  - continuous:
      gain: {atk: {count: {from: graveyard, race: Reptile}, times: 500}}
      immune: [{against: targeting}, {against: effects}]
  - name: return
    when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    cost: {banish: {from: graveyard, race: Reptile, except: self}}
    do: {special-summon: self}
  - name: poison
    when: {deals-battle-damage: self}
    do: {add-counter: Hyper-Venom, and: {win: you, if: {compare: {counters: Hyper-Venom}, min: 3}}}
