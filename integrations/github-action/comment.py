"""Keeps gate's report as one comment on the pull request. It never fails the job: the verdict is the audit's."""

import hashlib
import json
import os
import re
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

# GitHub refuses a comment of over 65,536 characters.
MAX_REPORT = 60_000
PAGE_SIZE = 100
NO_REPORT = "## gate\n\n**gate could not run.** The job's log says why.\n"
# Two uses of the Action that differ in one of these keep a comment each.
JOB = ("GITHUB_WORKFLOW", "GITHUB_JOB", "WORKING_DIRECTORY", "ONLY")


def call(method: str, path: str, body: str | None = None) -> Any:
    data = None if body is None else json.dumps({"body": body}).encode()
    headers = {"Accept": "application/vnd.github+json", "Content-Type": "application/json"}
    request = Request(os.environ["GITHUB_API_URL"] + path, data, headers, method=method)
    request.add_unredirected_header("Authorization", f"Bearer {os.environ['TOKEN']}")
    with urlopen(request, timeout=30) as response:
        return json.load(response)


def all_comments(path: str) -> Iterator[Any]:
    for page in count(1):
        comments = call("GET", f"{path}?per_page={PAGE_SIZE}&page={page}")
        yield from comments
        if len(comments) < PAGE_SIZE:
            return


def is_own(comment: Any) -> bool:
    """Anyone can copy the marker into a comment, which they could then edit."""
    author = comment.get("user") or {}
    try:
        return bool(author.get("login") == call("GET", "/user")["login"])
    except HTTPError as error:
        # The token of a workflow or an app has no user.
        if error.code != 403:
            raise
        return author.get("type") == "Bot"


def as_comment(report: str) -> str:
    # An owner's name, or an @ in the source, must not notify anybody.
    report = re.sub(r"(<code>.*?</code>)|@", lambda match: match[1] or "@&#8203;", report)
    if len(report) > MAX_REPORT:
        kept = report[:MAX_REPORT].rpartition("\n")[0]
        return f"{kept}\n\nThe rest does not fit here. The job's summary has it.\n"
    return report


def keep_comment(pull_request: Any, report: str) -> None:
    job = hashlib.sha256(repr([os.environ.get(name) for name in JOB]).encode()).hexdigest()[:12]
    marker = f"<!-- gate {job} -->"
    body = f"{marker}\n{as_comment(report)}\n<sub>For {pull_request['head']['sha']}</sub>\n"
    issues = f"/repos/{os.environ['GITHUB_REPOSITORY']}/issues"
    thread = f"{issues}/{pull_request['number']}/comments"
    marked = (comment for comment in all_comments(thread) if (comment.get("body") or "").startswith(marker))
    if earlier := next(filter(is_own, marked), None):
        call("PATCH", f"{issues}/comments/{earlier['id']}", body)
    else:
        call("POST", thread, body)


def main(report: Path) -> None:
    pull_request = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes()).get("pull_request")
    if pull_request is None:
        return
    try:
        keep_comment(pull_request, report.read_text("utf-8") if report.is_file() else NO_REPORT)
    except (OSError, ValueError) as error:
        is_refused = isinstance(error, HTTPError) and error.code in (401, 403, 404)
        advice = " It needs `pull-requests: write`, which a fork's pull request never has." * is_refused
        print(f"::warning title=gate::The comment was not written: {' '.join(str(error).split())}.{advice}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
