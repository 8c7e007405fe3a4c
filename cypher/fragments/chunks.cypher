// chunks(items)
// A list in parts. The driver is slower by the row than by the value, but a row must fit in memory.
[first IN range(0, size(@items) - 1, 1000) | @items[first..first + 1000]]
