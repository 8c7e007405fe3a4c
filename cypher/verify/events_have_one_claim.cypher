// Every event has exactly one claim, with a true version.
// :param scope => 1
// :columns id: str
@each(event, Event)
WITH event WHERE COUNT { (event)<-[:ABOUT]-()<-[:VERSION_OF]-({id: event.id}) } <> 1
RETURN event.id AS id
