name: Superalloy Beast Raptinus
nicknames: raptinus
fusion: [{subtype: gemini, count: 2}]
effects:
  - note: Only a gemini has effects to gain.
    continuous: {to: {kind: monster}, gemini-status: true}
