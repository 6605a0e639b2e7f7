name: Gemini Spark
nicknames: spark
effects:
  - cost: {tribute: {subtype: gemini, level: 4, face: up}}
    target: {from: field}
    do: {destroy: target, and: {draw: 1, required: true}}
