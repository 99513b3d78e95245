"""Measures the configured pages."""

from contextlib import nullcontext
from pathlib import Path

from gate.audits.bundle.commands import clean_environment
from gate.audits.bundle.errors import NotMeasured
from gate.audits.perf.lighthouse import Lighthouse
from gate.audits.perf.records import records_on_disk
from gate.audits.perf.samples import read_sample
from gate.audits.perf.server import serving
from gate.audits.perf.verdict import judge_page
from gate.core.errors import GateError
from gate.core.perf_result import PageResult, PerfResult, Status
from gate.core.progress import announce
from gate.core.settings.perf import PerfSettings
from gate.vcs.git import Repository

_EXAMPLE = 'For example:\n    [perf]\n    folder = "dist"\n    pages = ["/", "/pricing"]'


def audit_perf(repository: Repository, settings: PerfSettings) -> PerfResult:
    pages = pages_of(settings)
    folder = _built_folder(repository, settings) if any(page.startswith("/") for page in pages) else None
    baselines = {(record.page, record.device): record for record in records_on_disk(repository).baseline}
    near = [Path.cwd(), *([folder] if folder else []), repository.root]
    lighthouse = Lighthouse(repository.root, near, clean_environment(repository))
    results = []
    with serving(folder) if folder else nullcontext("") as origin:
        for page in pages:
            url, samples = origin + page if page.startswith("/") else page, []
            try:
                for number in range(1, settings.runs + 1):
                    announce(f"loading {page} in Lighthouse, run {number} of {settings.runs}")
                    samples.append(read_sample(lighthouse.report(url, settings.device), origin))
                results.append(judge_page(page, samples, baselines.get((page, settings.device)), settings))
            except NotMeasured as failure:
                results.append(PageResult(page=page, status="not-measured", reason=failure.explained()))
    worst_first: tuple[Status, ...] = ("fail", "not-measured", "pass")
    status = min((result.status for result in results), key=worst_first.index)
    return PerfResult(status=status, device=settings.device, pages=results)


def pages_of(settings: PerfSettings) -> list[str]:
    pages = list(dict.fromkeys(settings.pages or (["/"] if settings.folder else [])))
    if not pages:
        raise GateError(f"There is no page to measure. Name some in gate.toml, or with --page or --folder.\n{_EXAMPLE}")
    for page in pages:
        if not page.startswith(("/", "http://", "https://")) or not page.isprintable():
            raise GateError(f"The page `{page}` must start with / (in the built folder), http:// or https://.")
    return pages


def _built_folder(repository: Repository, settings: PerfSettings) -> Path:
    if not settings.folder:
        raise GateError(f"A page that starts with / needs the built `folder` that holds it. {_EXAMPLE}")
    folder = (repository.root / settings.folder).resolve()
    if not folder.is_dir():
        raise GateError(f"There is no folder {settings.folder}. Build the site first.")
    return folder
