# `score` is every attribute. The psychic's talent and powers are used only for someone who is psychic.
weak:
  score: 7
  level: 1
  psychic: &major
    talent: major
    powers: [telepathy, induce-sleep, alter-aura, telekinetic-punch, mind-block, sixth-sense]
ordinary: {score: 10, level: 1, psychic: *major}
tough:
  score: 16
  level: 2
  psychic: &master
    talent: master
    powers:
      - hypnotic-suggestion
      - bio-manipulation
      - telepathy
      - empathy
      - see-aura
      - sixth-sense
      - alter-aura
      - mind-block
      - telekinesis
      - telekinetic-punch
      - induce-sleep
      - healing-touch
fearsome: {score: 20, level: 4, psychic: *master}
