name: Gladiator Beast Heraklinos
nicknames: [herk, herak, heraklinos]
fusion: [{name: Gladiator Beast Laquari}, {kind: monster, archetype: Gladiator Beast, count: 2}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: to-deck}}
  - answers: {card-activation: true}
    cost: {discard: {count: 1}}
    do: {negate-activation: true, if: {any: [{is: {face: up}}, negator-gone=negates]}, and: {destroy: answered}}
errata:
  - from: 2011-10-04
    erratum: It must still be face-up when its negation resolves.
    revise: {2: {do: {negate-activation: true, if: {is: {face: up}}, and: {destroy: answered}}}}
