name: Ninja Grandmaster Sasuke
nicknames: [ninja sasuke, grandmaster sasuke]
effects:
  - when: {battle-begins: self}
    if: {exists: {of: attack-target, except: self, face: up, position: defense}}
    do: {destroy: {of: attack-target, position: defense}}
