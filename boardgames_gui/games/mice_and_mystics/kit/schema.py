"""A JSON Schema of a chapter, with which a text editor offers keys and underlines mistakes."""

import json
from typing import Any

import msgspec

from boardgames_gui.games.mice_and_mystics.content.chapter import Chapter, Topic
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTER
from boardgames_gui.games.mice_and_mystics.kit.described import described, structs, words_for

Schema = dict[str, Any]


def schema() -> Schema:
    known = msgspec.json.schema(Chapter)["$defs"]
    for struct in structs():
        about, keys = described(struct.cls)
        own = known[struct.cls.__name__]
        own |= {"description": about, "additionalProperties": False}  # as `check` warns of them
        for key, meaning in keys.items():
            own["properties"][key]["description"] = meaning
        if struct.tag_field:
            own["properties"][struct.tag_field]["description"] = about
    chapter = known.pop("Chapter")
    chapter["properties"] = {
        "$schema": {"type": "string", "description": "Where a text editor finds this schema."},
        "format": {"const": CHAPTER.name},
        "version": {"type": "integer", "minimum": 1, "maximum": CHAPTER.version},
        **chapter["properties"],
    }
    chapter["required"] = ["format", "version", *chapter["required"]]
    chapter["properties"]["passages"]["required"] = ["opening", "won", "lost"]
    chapter["properties"]["lessons"]["propertyNames"] = msgspec.json.schema(Topic)
    whole = {"$schema": "https://json-schema.org/draft/2020-12/schema", **chapter, "$defs": known}
    made: Schema = json.loads(msgspec.json.encode(whole), object_hook=_for_editors)
    made["$defs"]["Effect"] = _any_effect()
    return made


def _any_effect() -> Schema:
    """With `if` in place of msgspec's `anyOf`, a mistake is named within its own effect and not in thirty."""
    effects = {struct.tag: struct.cls for struct in structs() if struct.tag}
    tags = {"enum": list(effects), "enumDescriptions": [described(each).about for each in effects.values()]}
    branches = [
        {
            "if": {"required": ["type"], "properties": {"type": {"const": tag}}},
            "then": {"$ref": f"#/$defs/{effect.__name__}"},
        }
        for tag, effect in effects.items()
    ]
    return {"type": "object", "required": ["type"], "properties": {"type": tags}, "allOf": branches}


def _for_editors(part: Schema) -> Schema:
    if "pattern" in part:  # editors' patterns are JavaScript's, whose $ is Python's \Z
        part["pattern"] = part["pattern"].replace(r"\Z", "$")
    if "discriminator" in part:
        return {"$ref": "#/$defs/Effect"}
    if len(part.get("enum", ())) > 1:
        part["enumDescriptions"] = [words_for(part["enum"]).meanings[word] for word in part["enum"]]
    return part


def schema_text() -> str:
    return json.dumps(schema(), indent=1, ensure_ascii=False) + "\n"
