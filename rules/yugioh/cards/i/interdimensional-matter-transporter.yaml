name: Interdimensional Matter Transporter
nicknames: imt
effects:
  - target: {side: you, kind: monster, face: up}
    do: {banish: {of: target, face: up}, as: away, and: {later: {when: end-phase, do: {bring-back: away}}}}
