# Something unlooked-for. Each changes the state as its comment says.

# Doom advances.
twist.omen: ["Somebody has been asking about you by name."]
# Progress advances.
twist.break: ["A door that has always been locked has been left ajar."]
# {a}, here or elsewhere, thinks the worse of you, or the better.
twist.cools: ["Someone has told {a} a story about you, and it is nearly true."]
twist.warms: ["{a} has heard what you did, and heard it told kindly."]
# {a} is new, and is now in the scene.
twist.stranger: ["A stranger cuts in, and gives the name {a}."]
# {thing} is new, and is now yours.
twist.find: ["There is something in your pocket that you did not put there: {thing}."]
# A great store of power draws what feeds on it; {a} is the one who comes.
twist.lured: ["Something has caught the scent of what you carry."]
twist.hunter: ["It wears the name {a}, and it is hungry."]
