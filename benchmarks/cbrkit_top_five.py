"""CBRkit's side of turn.py, which runs this in CBRkit's own environment."""

import json
import sys
import time

import cbrkit


def main() -> None:
    job = json.load(sys.stdin)
    table, results = job["table"], []
    cases = {
        row: dict(zip(table, cells, strict=True))
        for row, cells in enumerate(zip(*table.values(), strict=True))
    }
    measures = {
        name: cbrkit.sim.generic.equality()
        if isinstance(column[0], str)
        else cbrkit.sim.numbers.linear(max(column) - min(column))
        for name, column in table.items()
    }
    for query in job["queries"]:
        similarity = cbrkit.sim.attribute_value(
            {name: measures[name] for name in query},
            cbrkit.sim.aggregator("mean", {name: job["weights"][name] for name in query}),
        )
        retriever = cbrkit.retrieval.dropout(cbrkit.retrieval.build(similarity), limit=5)
        start = time.process_time()
        found = cbrkit.retrieval.apply_query(cases, query, retriever)
        milliseconds = (time.process_time() - start) * 1000
        scores = [found.similarities[row].value for row in found.ranking]
        results.append(
            {"rows": list(found.ranking), "scores": scores, "milliseconds": milliseconds}
        )
    json.dump(results, sys.stdout)


if __name__ == "__main__":
    main()
