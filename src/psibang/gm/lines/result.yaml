# What is seen when a power works on {target}, once the power's own lines are used up. A `thing` may be a place.

result.compel.person: ["It takes hold of {target}."]
result.compel.thing: ["It takes hold of {target}."]
result.deceive.person: ["It takes hold of {target}."]
result.deceive.thing: ["It takes hold of {target}."]
result.strike.person: ["It takes hold of {target}."]
result.strike.thing: ["It takes hold of {target}."]
result.move.person: ["It takes hold of {target}."]
result.move.thing: ["It takes hold of {target}."]
result.alter.person: ["It takes hold of {target}."]
result.alter.thing: ["It takes hold of {target}."]
result.heal.person: ["It takes hold of {target}."]
result.heal.thing: ["It takes hold of {target}."]
result.shield.person: ["It takes hold of {target}."]
result.shield.thing: ["It takes hold of {target}."]
result.suppress.person: ["It takes hold of {target}."]
result.suppress.thing: ["It takes hold of {target}."]
result.travel.person: ["It takes hold of {target}."]
result.travel.thing: ["It takes hold of {target}."]
result.boost.person: ["It takes hold of {target}."]
result.boost.thing: ["It takes hold of {target}."]

# {target} knows that a power was tried on them.
result.noticed: ["{target} flinches, and looks straight at you."]
# {intent} is what the player said that the power was for, to follow "to": "jam the lock".
result.intent: ["It is enough to {intent}."]
result.flawed: ["It works, after a fashion: you did not know enough to get it right."]
# A journey ends in the wrong place.
result.astray: ["This is not where you meant to be."]
