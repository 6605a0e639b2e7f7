name: Quickdraw Synchron
nicknames: quickdraw
effects:
  - name: summon
    from: hand
    if: {is: {summonable: true}}
    do:
      send: {from: hand, kind: monster, except: self}
      if: [{is: {summonable: true}}, {room: monsters}]
      required: true
      and: {special-summon: self, required: true}
  - always: true
    continuous:
      as-material: {for: synchro, substitute: true}
      synchro-only: {for: {mentions: {archetype: Synchron, name: [Junk Synchron, Nitro Synchron, Road Synchron, Turbo Synchron, Hyper Synchron, Drill Synchron]}}}
errata:
  - from: unknown
    erratum: It summons itself without a chain, and the monster that is sent is the cost of that.
    revise: {summon: {if: null, do: null, procedure: own, cost: {send: {from: hand, kind: monster, except: self}}}}
