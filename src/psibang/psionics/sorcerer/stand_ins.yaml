# The demon is used only for someone who is psychic.
weak:
  stats: {Stamina: 2, Will: 2, Lore: 1}
  demon: {power: 2, will: 2, abilities: &abilities [pry, puppet, confuse, psychic-force]}
ordinary:
  stats: {Stamina: 3, Will: 3, Lore: 1}
  demon: {power: 4, will: 4, abilities: *abilities}
tough:
  stats: {Stamina: 5, Will: 5, Lore: 2}
  advances: 2
  demon: {power: 6, will: 6, abilities: *abilities}
fearsome:
  stats: {Stamina: 8, Will: 8, Lore: 4}
  advances: 10
  demon: {power: 9, will: 9, abilities: *abilities}
