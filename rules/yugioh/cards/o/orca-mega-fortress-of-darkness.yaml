name: Orca Mega-Fortress of Darkness
effects:
  - {name: monster, cost: {tribute: {name: Torpedo Fish}}, target: {kind: monster}, do: {destroy: target}}
  - {name: spell, cost: {tribute: {name: Cannonball Spear Shellfish}}, target: {kind: [spell, trap]}, do: {destroy: target}}
