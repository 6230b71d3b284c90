import pytest

import explorer


@pytest.fixture
def read(tmp_path):
    """Load some text or bytes as a file of the given name."""

    def load(name, content, **options):
        (path := tmp_path / name).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return explorer.load(path, **options)

    return load


@pytest.fixture(scope="session")
def edges():
    """A graph's edges as one line of text."""

    def describe(graph):
        net = graph.network
        rows = zip(net.tails, net.two_way, net.heads, net.costs, strict=True)
        return ", ".join(
            f"{net.names[tail]}{'-' if both else '>'}{net.names[head]} {cost:g}"
            for tail, both, head, cost in rows
        )

    return describe
