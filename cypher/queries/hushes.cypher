// Every hush, in order.
// :param scope => 1
// :columns claim people at action until
@each(hush, Hush)
RETURN hush.claim AS claim, hush.people AS people, hush.at AS at, hush.action AS action, hush.until AS until
ORDER BY action
