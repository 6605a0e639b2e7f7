name: Amphibious Bugroth MK-3
effects:
  - {if: {exists: {name: Umi}}, continuous: {direct-attack: true}}
