"""The program's own long texts, which are translated a paragraph at a time."""

from pathlib import Path

from boardgames_gui.core.sentences import Translator, authored


def paragraphs(file: Path) -> list[str]:
    return file.read_text("utf-8").strip().split("\n\n")


def translated_markdown(file: Path, tr: Translator) -> str:
    return "\n\n".join(tr(authored(paragraph)) for paragraph in paragraphs(file))
