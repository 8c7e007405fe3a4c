// role_of(claim, values, faces)
// The position of the slot in which a version names someone as having done the deed, or null.
// `faces` lists the ids that stand for them.
[i IN coalesce(@claim.culprits, [@claim.culprit]) WHERE @values[i] IN @faces][0]
