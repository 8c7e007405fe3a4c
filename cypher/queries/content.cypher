// The content that a world was made from, or was last patched to.
// :param scope => 1
// :columns id: str, content: str, configuration: str
@each(recipe, Recipe)
RETURN recipe.id AS id, recipe.content AS content, recipe.configuration AS configuration
ORDER BY toInteger(split(recipe.id + '/0', '/')[1]) DESC LIMIT 1
