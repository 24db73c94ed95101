# Unpredictability. These are told as unbidden.

# At the start of a scene. A vision leads in to a hazy secret; a warning and strength give an edge; a spill costs one.
psi.vision: ["Something arrives that you did not send for."]
psi.warning: ["The back of your neck knows something, a few seconds early."]
psi.strength: ["For no reason, everything is a little lighter and a little slower."]
psi.spill: ["Your gift slops over, and for a minute you cannot tell which thoughts are yours."]
# A latent power, named {power}, wakes.
psi.latent: ["Something you never learned to use gets up by itself: {power}."]
# As a power is used: strength from nowhere, a surge that everyone notices, a misfire onto the bystander {a}.
psi.boost: ["More comes than you called for, and all of it is on your side."]
psi.surge: ["It comes out far too loud."]
psi.misfire: ["It slides off its mark and onto {a}."]
