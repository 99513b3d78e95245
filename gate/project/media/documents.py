"""Files that render to something other than the app's page, where its theme does not reach."""

import re
from typing import Literal

from gate.core.errors import Unreadable
from gate.project.media.images import renders_images
from gate.project.modules.importers import WHOLE, files_importing
from gate.project.project import Project
from gate.project.source_file import SourceFile

Renderer = Literal["", "email", "pdf", "image"]

_HINTS = ("email", "mjml", "oy-vey", "react-pdf/")
_IMPORT = re.compile(
    r"""import\s+(?!type\b)(?P<names>[^;"']*?)from\s*["'](?:
      (?P<email> @react-email/(?!render)[\w-]+ | react-email | @?jsx-email[\w/-]* | (?:@faire/)?mjml-react | oy-vey )
    | (?P<pdf> @react-pdf/renderer )
    )["']""",
    re.VERBOSE,
)
# A page may import these to show, send or download a document.
_ONLY_USES_ONE = re.compile(
    r"\b(?:PDFViewer|PDFDownloadLink|BlobProvider|usePDF|pdf|render\w*|pretty|toPlainText)\b|\W"
)
_FOLDER = re.compile(r"(?:.*/)?(?:e?mails?|email-templates|og|pdfs?)/")
# A folder such as `features/email` may hold the app's own screens beside its messages.
_DEDICATED_FOLDER = re.compile(r"^(?:(?:src|server|(?:packages|libs))/)?e?mails?/|(?:^|/)e?mails?/templates/|/api/og/")
_INTERACTIVE = re.compile(r"\buse[A-Z]\w*\(|\bon[A-Z]\w*=|\bstyled\b")
_MAX_NEIGHBOURS = 12
_MAX_IMPORT_DEPTH = 2


def renderer_of(file: SourceFile) -> Renderer:
    """A helper with no telling import counts too, if it lies in a folder of such files and nothing marks it as UI."""
    if renderer := _imported_renderer(file):
        return renderer
    folder = _FOLDER.match(file.path)
    if folder is None or _INTERACTIVE.search(file.text):
        return ""
    is_dedicated = _DEDICATED_FOLDER.search(file.path) is not None
    if "className" in file.text and not is_dedicated:
        return ""
    if re.search(r"(?:^|/)e?mails?/templates/", file.path):
        return "email"
    return file.project.remember(("renderer", folder[0]), lambda: _folder_renderer(file.project, folder[0]))


def final_renderer(file: SourceFile, depth: int = 0) -> Renderer:
    """Like `renderer_of`, and also for a component that only such files import."""
    if (renderer := renderer_of(file)) or depth == _MAX_IMPORT_DEPTH:
        return renderer
    project = file.project
    found: list[Renderer] = []
    for user in files_importing(project, file.path, WHOLE):
        try:
            found.append(final_renderer(SourceFile(project, user), depth + 1))
        except Unreadable:
            return ""
        if not found[-1]:
            return ""
    return found[0] if len(set(found)) == 1 else "email" if found else ""


def is_other_renderer(file: SourceFile) -> bool:
    return renderer_of(file) != ""


def _imported_renderer(file: SourceFile) -> Renderer:
    text = file.text
    if renders_images(file):
        return "image"
    if not any(hint in text for hint in _HINTS):
        return ""
    for match in _IMPORT.finditer(text):
        if _ONLY_USES_ONE.sub("", match["names"]):
            return "email" if match["email"] else "pdf"
    return ""


def _folder_renderer(project: Project, folder: str) -> Renderer:
    neighbours = [path for path in project.paths_ending(".tsx", ".jsx") if path.startswith(folder)]
    # A shared layout is the likeliest to import the renderer.
    for path in sorted(neighbours, key=lambda path: "layout" not in path.lower()[len(folder) :])[:_MAX_NEIGHBOURS]:
        try:
            if renderer := _imported_renderer(SourceFile(project, path)):
                return renderer
        except Unreadable:
            continue
    return ""
