"""The pages of the stored rulings, and of their topics."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from judge.publish.catalogue import Case
from judge.publish.pages import Page, Site
from judge.wording.rulings import parting


def pages(site: Site) -> Iterator[Page]:
    catalogue = site.catalogue
    for name, title, is_listed in (("index", "Rulings", True), ("conformance", "Conformance cases", False)):
        groups = catalogue.groups(listed=is_listed)
        if groups or is_listed:
            values = partial(dict[str, Any], groups=groups, listed=is_listed, eras_of=_eras_of)
            yield site.page(f"rulings/{name}.md", "rulings.md", title, values=values)
    for topic in catalogue.topics.values():
        yield site.page(topic.path, "topic.md", topic.title, values=partial(dict, topic=topic))
    for case in catalogue.cases:
        yield site.page(case.path, "ruling.md", case.title, values=partial(_values, case), eras=case.eras)


def _eras_of(cases: list[Case]) -> list[str]:
    """The rulesets that a fair share of *cases* are written for."""
    counts = Counter(era for case in cases for era in case.eras)
    return [era for era, count in counts.items() if count * 2 >= max(counts.values())]


def _values(case: Case) -> dict[str, Any]:
    replays = case.replays
    parted = parting([each.told for each in replays]) if case.differs else None
    return {"case": case, "replays": replays, "parting": parted}
