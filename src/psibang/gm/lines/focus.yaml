# Concentration on {power}, a power's name.
focus.lost: ["{power} slips out of your grip."]
focus.regained: ["You find the thread of {power} again."]
# The scene is too loud or too dangerous to start it.
focus.denied: ["You reach for {power}, and the din scatters it."]
