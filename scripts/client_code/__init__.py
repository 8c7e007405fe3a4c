"""Write each client's records and calls from the OpenAPI file, and the scripts' declarations."""

import json

from client_code import csharp, declarations, gdscript, javascript, unity
from client_code.description import Description
from kgsim.adapters.http.app import openapi


def generated() -> dict[str, str]:
    document = openapi()
    described = Description.of(document)
    files = {"openapi.json": json.dumps(document, indent=1) + "\n", **declarations.files()}
    files |= unity.files()
    for language in (javascript, csharp, gdscript):
        files |= language.files(described)
    return {f"clients/{path}": text for path, text in files.items()}
