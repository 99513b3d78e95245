import json


def test_the_list_shows_the_severities_in_force(repo):
    repo.write({"gate.toml": '[rules]\nimg-alt = "warning"\n'})
    rules = {rule["id"]: rule for rule in json.loads(repo.gate("rules", "--format", "json").stdout)}
    assert rules["img-alt"].items() >= {"audit": "a11y", "severity": "warning"}.items()
    assert "1.1.1" in rules["img-alt"]["wcag"]
    assert all(isinstance(rule[key], list) for rule in rules.values() for key in ("wcag", "act", "replaces"))


def test_the_built_in_rules_are_listed_outside_a_repository(repo):
    assert "\nimg-alt " in repo.gate("rules", cwd="..").stdout


def test_the_teams_examples_are_run(repo):
    rule = '[[custom]]\nid = "no-alert"\nforbid_call = "alert"\nbad = "alert(1)"\ngood = "{}"\n'
    repo.write({"gate.toml": rule.format("toast(1)")})
    done = repo.gate("rules", "--test")
    assert (done.returncode, done.stdout) == (0, "no-alert: ok\n2 examples, 0 failed.\n")
    repo.write({"gate.toml": rule.format("alert(2)")})
    done = repo.gate("rules", "--test")
    assert done.returncode == 1
    assert "no-alert: FAILED" in done.stdout
    assert "alert(2)" in done.stdout
