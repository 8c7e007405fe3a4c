// Every group, with its members.
// :param scope => 1
// :columns id name members
@each(group, Group)
RETURN group.id AS id, group.name AS name, [(group)<-[:MEMBER_OF]-(npc) | npc.id] AS members
