from gate.core.locks import locked


def test_a_lock_has_one_holder_who_may_remove_it(tmp_path):
    file = tmp_path / "lock"
    with locked(file) as first, locked(file, remove=True) as second:
        assert (first, second) == (True, False)
    assert file.exists()
    with locked(file, wait=True, remove=True) as third:
        assert third
    assert not file.exists()
    with locked(tmp_path / "gone" / "lock", wait=True) as fourth:
        assert not fourth
