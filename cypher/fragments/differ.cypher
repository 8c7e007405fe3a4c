// differ(one, other)
(@one <> @other AND NOT 'unknown' IN [@one, @other])
