name: Buster Rancher
effects:
  - {target: {kind: monster, face: up, atk: {max: 1000}}, do: {equip: self, to: target}}
  - {automatic: true, when: {damage-calculation: host}, do: {apply: {note: ready-to-boost, until: damage-calculation}}}
  - automatic: true
    if:
      - is: {noted: ready-to-boost, not: {noted: boost}}
      - exists: {battling: {with: host}, any: [{position: attack, atk: {min: 2500}}, {position: defense, def: {min: 2500}}]}
    do:
      apply: {note: {boost: 2500}, until: damage-calculation}
      if: {none: {attached-to: host, name: Buster Rancher, noted: boost, except: self}}
      else: {destroy: self}
  - {if: {is: {noted: boost}}, continuous: {to: host, gain: {atk: 2500}}}
  - automatic: true
    always: true
    if: {any: [{exists: {of: host, atk: {min: 3501}}}, [{is: {not: {noted: boost}}}, {exists: {of: host, atk: {min: 1001}}}]]}
    do: {destroy: self}
