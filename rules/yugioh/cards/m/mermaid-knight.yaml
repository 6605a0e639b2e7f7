name: Mermaid Knight
effects:
  - {if: {exists: {name: Umi}}, continuous: {attacks: 2}}
