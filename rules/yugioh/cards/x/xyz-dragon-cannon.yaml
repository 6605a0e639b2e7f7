name: XYZ-Dragon Cannon
limits: no-special-summon
fusion: [{name: X-Head Cannon}, {name: Y-Dragon Head}, {name: Z-Metal Tank}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: banish}}
  - {cost: {discard: {count: 1}}, target: {side: opponent}, do: {destroy: target}}
errata:
  - until: 2005-08-31
    erratum: Its materials must be monsters, and not equipped unions.
    revise:
      1:
        cost:
          - banish: {side: you, from: monsters, name: X-Head Cannon, hidden: true}
          - banish: {side: you, from: monsters, name: Y-Dragon Head, hidden: true}
          - banish: {side: you, from: monsters, name: Z-Metal Tank, hidden: true}
  - from: 2013-09-13
    erratum: Once properly summoned, it may be special summoned from anywhere but the graveyard.
    limits: no-revival
