name: Superalloy Beast Raptinus
nicknames: raptinus
fusion: [{subtype: gemini, count: 2}]
effects:
  - continuous: {to: {kind: monster, subtype: gemini, printed: true}, gemini-status: true}
