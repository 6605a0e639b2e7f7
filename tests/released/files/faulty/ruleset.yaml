extends: starlight
timing:
  island: {title: Island, track: turn, phase: main}
