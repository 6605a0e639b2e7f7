format: 1
ruleset: amended
title: An amendment
extends: starlight
settings: {starting-life: 5000}
readings: {equal-spirit: both-destroyed}
timing:
  damage-calculation: {chains: none}
  second-thoughts: {after: attack-target, title: Second thoughts, chains: any}
cards:
  Iron Sentinel: {spirit: 1600}
  Dawn Herald:
    revise: {1: {do: {draw: 2}}}
  Lantern Page: null
