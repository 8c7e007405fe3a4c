// item_of(item)
// Take one item of `news` apart.
// :gives belief basis parent held claim
WITH *, @item.belief AS belief, @item.basis AS basis, @item.parent AS parent, @item.held AS held,
     @item.claim AS claim
