# The last scene opens at {place}, with Progress ahead of Doom or behind it.
climax.ahead: ["It comes to {place} in the end, and you get there first."]
climax.behind: ["It comes to {place} in the end, and not on your terms."]
# {deeds} is up to three whole sentences: "You sold the key. You left Roke behind."
climax.deeds: ["This is the road you took. {deeds}"]
