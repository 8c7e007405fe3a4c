// begins_within(one, other)
// Whether one claim's span holds the start of another's. A daily span starts anew each day.
(0 <= CASE WHEN @one.daily OR @other.daily
           THEN ((@other.starts - @one.starts) % 86400 + 86400) % 86400
           ELSE @other.starts - @one.starts END < @one.lasts)
