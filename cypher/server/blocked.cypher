// A row if the transaction with this tag is waiting for a lock.
// :param tag => 1
// :columns status: str
SHOW TRANSACTIONS YIELD metaData, status
WHERE metaData.kgsim = $tag AND status STARTS WITH 'Blocked'
RETURN status
