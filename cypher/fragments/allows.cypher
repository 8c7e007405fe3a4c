// allows(limits, axes)
// Each limit is an axis, with its lowest and its highest value.
all(limit IN @limits WHERE limit[1] <= @axes[limit[0]] <= limit[2])
