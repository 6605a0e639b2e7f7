name: Book of Taiyou
nicknames: taiyou
effects:
  - {target: {kind: monster, face: down}, do: {change-position: {of: target, face: down}, to: attack}}
