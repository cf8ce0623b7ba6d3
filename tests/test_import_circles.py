"""No two modules or folders that sit side by side import each other, however indirectly.

import-linter is set to overlook the imports under TYPE_CHECKING. A reader cannot, so these count,
as do those inside functions.
"""

import ast
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = ["firmware/detective", "host_tools/detective_host"]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def circle_in(source_folder, package):
    """The members of one circle, or nothing. A package's `__init__` is one of its modules."""
    modules = {p.relative_to(source_folder).with_suffix("").parts: p for p in package.rglob("*.py")}
    uses = defaultdict(set)
    for importer, path in modules.items():
        for name in imported_by(path):
            parts = tuple(name.split("."))
            candidates = (parts, (*parts, "__init__"), parts[:-1], (*parts[:-1], "__init__"))
            imported = next(filter(modules.get, candidates), importer)
            if imported != importer:
                depth = next(n for n, part in enumerate(importer) if part != imported[n]) + 1
                uses[".".join(importer[:depth])].add(".".join(imported[:depth]))
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        return set(error.args[1])
    return set()


@pytest.mark.parametrize("package", PACKAGES)
def test_there_is_no_circle(package):
    assert not circle_in(ROOT / Path(package).parts[0], ROOT / package)


def test_a_circle_of_folders_is_found_through_a_type_and_a_late_import(tmp_path):
    sources = {
        "a/one.py": "if TYPE_CHECKING:\n    from top.b.one import Thing",
        "a/two.py": "",
        "b/one.py": "",
        "b/two.py": "def late():\n    from top.a import two",
    }
    for name, source in sources.items():
        (tmp_path / "top" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "top" / name).write_text(source)
    assert circle_in(tmp_path, tmp_path / "top") == {"top.a", "top.b"}
