// Mark those who fear anyone.
// :param scope => 1
@mark_fears()
