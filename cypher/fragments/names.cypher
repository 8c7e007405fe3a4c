// names(claim, values, type, id)
(@id IN @values AND any(i IN range(0, size(@values) - 1)
                        WHERE @claim.slot_types[i] = @type AND @values[i] = @id))
