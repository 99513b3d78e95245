import random

from gate.core.cache import Cache
from gate.project.memo.differences import Tree
from gate.project.memo.memo import Memo
from gate.project.memo.results import Result
from gate.project.memo.saved import SavedMemo


class Counting(Cache):
    written = 0

    def put(self, key, value):
        self.written += len(value)
        super().put(key, value)


def edited(memo, chance, edits):
    tables = [dict(table) for table in (memo.tree.files, memo.tree.links, memo.shared, memo.final)]
    for _ in range(edits):
        index, name = chance.randrange(4), str(chance.randrange(300))
        key, value = (name, str(chance.random())) if index < 2 else ((name,), Result(chance.randbytes(20), b"", 1))
        if chance.random() < 0.2:
            tables[index].pop(key, None)
        else:
            tables[index][key] = value
    return Memo(Tree(*tables[:2]), *tables[2:])


def test_each_run_gets_what_the_last_one_saved_and_few_write_all_of_it(tmp_path):
    chance, cache = random.Random(1), Counting(tmp_path / "c.db")
    memo = edited(Memo(Tree()), chance, 2000)
    SavedMemo(cache, "memo").save(memo)
    whole = cache.written
    for _ in range(50):
        saved = SavedMemo(cache, "memo")
        assert saved.memo == memo
        saved.save(memo := edited(memo, chance, 10))
    assert 2 * whole < cache.written < 12 * whole


def test_changes_are_not_applied_to_a_whole_that_another_run_wrote(tmp_path):
    chance, cache = random.Random(1), Cache(tmp_path / "c.db")
    first, other = (edited(Memo(Tree()), chance, 2000) for _ in range(2))
    SavedMemo(cache, "memo").save(first)
    slow = SavedMemo(cache, "memo")
    later = edited(slow.memo, chance, 5)
    SavedMemo(cache, "memo").save(other)
    slow.save(later)
    assert SavedMemo(cache, "memo").memo == other
