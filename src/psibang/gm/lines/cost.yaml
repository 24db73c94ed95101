# The cost of a `try` is paid. These follow a `try` line, and sometimes an `aim` line as well.
cost.harm: ["You do not come away whole."]
# {a} thinks the worse of you.
cost.standing: ["{a} saw that, and will keep it."]
cost.trouble: ["It makes noise, and somewhere the noise is noted."]
