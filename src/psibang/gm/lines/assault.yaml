# {a} attacks the character.

# Before any power is turned on you. It must not say whose it is, or what it does.
assault.psi: ["Something tries the handle of your mind."]
assault.forewarned: ["You feel it coming from {a} a moment before it does."]
# {a} had only pretended that your power worked.
assault.unmasked: ["{a} straightens up. It never touched {a.them}."]
assault.resisted: ["It withdraws. {a} is looking carefully at something else."]
assault.mind: ["{a} goes through your thoughts like a drawer."]
assault.deceive: ["The edges of things stop agreeing, and {a} is not quite where {a.they} {a?was/were}."]
assault.strike: ["{a} does not move, and it hits you anyway."]
assault.blackout: ["The ground comes up. When you can count again, an hour has gone."]
# {demand} follows "to": "stand aside".
assault.compel: ["{a} wants you to {demand}, and your body agrees."]
assault.demand: ["stand still and say nothing"]
assault.compel.broken: ["You put {a} out, and bar the door."]
assault.compel.obeyed: ["You do it. By the time {a} lets go, {a.they} {a?has/have} had what {a.they} came for."]
# Plain violence.
assault.blow: ["{a} comes at you."]
assault.blow.lands: ["You are half a step too slow."]
assault.blow.resisted: ["You turn it aside."]
