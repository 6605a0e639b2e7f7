name: Bombardment Beetle
effects:
  - when: {flipped: self}
    target: {side: opponent, kind: monster, face: down}
    do: {look: {of: target, face: down}, and: {destroy: {of: target, subtype: effect, hidden: true}}}
