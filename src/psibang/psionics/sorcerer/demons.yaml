# The demons that a new sorcerer may have bound, and that answer a Contact. Each has as many abilities as Power.
- name: Murmur  # every default of `BoundDemon` in sheet.py is Murmur's
- name: Mr Tuesday
  type: passing
  need: a meal at someone else's expense
  desire: corruption
  telltale: a shadow that points the wrong way
  abilities: [puppet, pry, shapeshift, link]
- name: Vesper
  type: object
  need: a taste of fresh blood
  desire: competition
  telltale: a razor that is always warm
  abilities: [rend, armour, boost, hint]
- name: the Lodger
  type: parasite
  need: a night of your dreams
  desire: sensation
  telltale: a ripple under the skin of your wrist
  will: 3
  power: 3
  abilities: [vitality, boost, perception]
- name: Tallow
  type: inconspicuous
  need: something precious burned
  desire: mayhem
  telltale: a smell of snuffed candles
  will: 5
  power: 5
  abilities: [rend, warp, psychic-force, daze, echo]
- name: Little Sister
  type: possessor
  need: an hour in a borrowed body
  desire: mischief
  telltale: a skipping rhyme, hummed by whoever is nearest
  abilities: [puppet, confuse, cloak, pry]
- name: the Auditor
  type: passing
  need: a debt called in
  desire: power
  telltale: ink under the fingernails that never dries
  will: 5
  power: 5
  abilities: [pry, hold, smother, puppet, echo]
- name: Filigree
  type: object
  need: something made by hand and given up
  desire: creation
  telltale: a ring whose pattern is never the same twice
  abilities: [warp, echo, protection, vitality]
- name: Moth
  type: inconspicuous
  need: a light put out for good
  desire: knowledge
  telltale: grey dust on your collar
  will: 3
  power: 3
  abilities: [link, cloak, hint]
- name: Long Meg
  type: possessor
  need: a night out with no questions asked
  desire: sensation
  telltale: wet footprints beside your own
  abilities: [transport, daze, perception, hold]
