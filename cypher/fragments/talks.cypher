// talks(w, one, other)
// Whether two people who are paired up talk in this tick.
@lucky(@one.key, @other.key, w.salts.talk, 1 - w.silence ^ (@chattiness(@one) * @chattiness(@other)))
