"""Run by `make perf-noise`, on a machine with nothing else to do."""

from tests.support.pages import add_site, perf, plant_faults


def test_an_unchanged_page_passes_five_times_in_a_row_and_planted_faults_fail(repo):
    def measure():
        exit_code, page = perf(repo)
        print(page["status"], *(f"{m['metric']} {m['median']} of {m['runs']}" for m in page["metrics"]), sep=" | ")
        return exit_code

    add_site(repo)
    recorded = repo.gate("perf", "baseline")
    print(recorded.stdout)
    assert recorded.returncode == 0
    assert [measure() for _ in range(5)] == [0] * 5
    plant_faults(repo)
    assert measure() == 1
