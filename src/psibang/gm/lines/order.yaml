# Orders under compulsion. {order} follows "to": "open the gate". {cue} follows "when": "the bell rings".
order.obeyed: ["It seems to {a} a good moment to {order}, and {a.they} {a?does/do}."]
order.refused: ["{a} starts to {order}, stops, and is {a.themself} again."]
order.planted: ["It sinks out of sight in {a}: {order}, when {cue}."]
order.sprung: ["The moment comes when {cue}, and {a.s} face empties."]
# Told to confess, with nothing to tell.
order.nothing: ["{a} talks and talks, and none of it is news."]
