# A chain that is a stack.
format: 2
extends: starlight
timing:
  after-resolution: {chains: any, admits: fast, triggers: now}
