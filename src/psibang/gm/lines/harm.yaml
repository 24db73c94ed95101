# {target} is a person.
harm.dies: ["{target} does not get up again."]
harm.falls: ["{target} goes down, and stays down."]
harm.wakes: ["{target} stirs, and sits up."]
