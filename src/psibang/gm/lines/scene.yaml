# The GM's own framing. A place line and a person line are told together as one paragraph.

# {place}: one that has been described before, or has no description.
scene.place: ["You come back to {place}."]
# {place}: after a rest.
scene.rested: ["You get up, and {place} {place#is/are} as you left {place.them}."]
# {a} has come looking for you, and is what presses. By stance.
scene.visitor.friend: ["{a} has come out to find you, and has brought two cups."]
scene.visitor.neutral: ["{a} is here before you, and has been for a while."]
scene.visitor.foe: ["{a} is standing where you will have to pass."]
# {a} was here already.
scene.company.friend: ["{a} looks up, and makes room."]
scene.company.neutral: ["{a} sees you, and finishes what {a.they} {a?was/were} doing first."]
scene.company.foe: ["{a} stops talking when you arrive."]
scene.alone: ["For the moment you have it to yourself."]
# The player waits, and nothing comes of it.
scene.wait: ["Ten minutes go by."]
