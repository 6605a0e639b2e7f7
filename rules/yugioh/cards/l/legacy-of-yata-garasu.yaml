name: Legacy of Yata-Garasu
nicknames: [legacy, legacy of yata]
effects:
  - one-of:
      - {name: one, do: {draw: 1}}
      - {name: two, if: {exists: {side: opponent, subtype: spirit}}, do: {draw: 2}}
