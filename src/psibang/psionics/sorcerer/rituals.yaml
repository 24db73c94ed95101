- id: contact
  usage: contact [NAME, DESIRE or ABILITY]
  text: Reach a new demon. Lore against its Power, and a Humanity check.
  downtime: true
- id: summon
  usage: summon
  text: Bring the demon that you contacted. Will less Humanity against its Power, and a Humanity check.
  downtime: true
- id: bind
  usage: bind
  text: Bind the demon that you summoned in place of your own, or your own if it is loose. It always takes, and brings a Humanity check.
- id: punish
  usage: punish
  text: Hurt your demon into obedience. Will against its Power.
- id: banish
  usage: banish [WHO]
  text: Send a demon back, yours or another's. Will and Humanity against its Power and Will.
- id: contain
  usage: contain
  text: Draw a circle against demons. Lore against Power, rolled only when one tests it.
