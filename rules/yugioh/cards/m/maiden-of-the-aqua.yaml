name: Maiden of the Aqua
effects:
  - {if: {none: {subtype: field, face: up}}, continuous: {also: {name: Umi}}}
