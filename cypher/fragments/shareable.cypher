// shareable(trust)
// The sensitivities that this much trust in a listener opens.
[sensitivity IN ['public', 'private', 'secret'] WHERE @trust >= w.rules[sensitivity + '_trust']]
