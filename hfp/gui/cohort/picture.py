"""The network drawn, with what is known of a patient."""

from collections.abc import Mapping

import networkx as nx
from PySide6.QtWidgets import QCheckBox

from hfp.cohort.consult import Consultation
from hfp.cohort.network import Network
from hfp.cohort.summary import NOT_CAUSAL, of_interest
from hfp.cohort.wording import percent
from hfp.gui.cohort.desk import Desk
from hfp.gui.cohort.parts import column, row
from hfp.gui.graph.view import GraphView
from hfp.gui.widgets import LivePanel, label
from hfp.report.diagram import Arrow, Box, BoxStyle, Diagram, Line
from hfp.report.layout import lay_out

MOST_BOXES = 16
MOST_LINES = 6
CAPTIONS: dict[BoxStyle, str] = {"focus": "outcome", "settled": "entered"}


class NetworkView(LivePanel):
    def __init__(self, desk: Desk, with_patient: bool) -> None:
        super().__init__(desk.answer_changed if with_patient else desk.model_changed)
        self._desk, self._with_patient = desk, with_patient
        self.view, self.whole = GraphView(), QCheckBox()
        self.view.frame_changed.connect(self.invalidate)
        self.view.clicked.connect(self._light)
        self.whole.toggled.connect(self.invalidate)
        self.setLayout(column((self.view, 1), row((label(NOT_CAUSAL, "muted"), 1), self.whole)))

    def refresh(self) -> None:
        desk, network, key = self._desk, self._desk.network, f"picture {self._with_patient}"
        count = len(network.variables) if network else 0
        self.whole.setText(f"Show all {count}, not the nearest {MOST_BOXES}")
        self.whole.setVisible(count > MOST_BOXES)
        self.view.light(())
        if network is None:
            desk.work.cancel(key)
            self.view.show_picture(None)
            return
        entries, answer = (desk.entries, desk.answer) if self._with_patient else ({}, None)
        most = count if self.whole.isChecked() else MOST_BOXES
        frame, previous = self.view.frame(), self.view.picture
        desk.work.run(
            key,
            lambda _: lay_out(diagram(network, entries, answer, most), frame, previous),
            self.view.show_picture,
        )

    def _light(self, id: str) -> None:
        """A variable and its neighbours."""
        arrows = self.view.picture.arrows if self.view.picture else ()
        ends = ((each.arrow.source, each.arrow.target) for each in arrows)
        self.view.light({end for pair in ends if id in pair for end in pair})


def diagram(
    network: Network, entries: Mapping[str, str], answer: Consultation | None, most: int
) -> Diagram:
    graph, names = network.graph(), network.names
    steps = nx.multi_source_dijkstra_path_length(graph.to_undirected(), network.outcomes or [0])
    nearest = sorted(
        graph,
        key=lambda n: (
            n not in network.outcomes,
            names[n] not in entries,
            steps.get(n, len(names)),
            n,
        ),
    )
    graph = graph.subgraph(nearest[:most])
    boxes = [
        _box(network, node, entries, answer) for node in nx.lexicographical_topological_sort(graph)
    ]
    arrows, hub_caption = _arrows(network, graph)
    styles = {box.style for box in boxes}
    legend: list[Box | Arrow] = [
        Box("", (Line(text),), style) for style, text in CAPTIONS.items() if style in styles
    ]
    if hub_caption:
        legend.append(Arrow("", "", hub_caption, "faint"))
    return Diagram(tuple(boxes), tuple(arrows), tuple(legend))


def _arrows(network: Network, graph: nx.DiGraph) -> tuple[list[Arrow], str]:
    """Where outcomes point to every finding, those arrows would hide the ones that differ."""
    findings = set(graph) - set(network.outcomes)
    hubs = [
        n
        for n in network.outcomes
        if n in graph and len(findings) > 4 and findings <= set(graph[n])
    ]
    spokes = [(a, b) for a, b in graph.edges if a in hubs and b in findings]
    arrows = [Arrow(str(a), str(b)) for a, b in graph.edges if a not in hubs or b not in findings]
    caption = "each outcome points to every finding" if hubs else ""
    if len(spokes) > MOST_BOXES:
        spokes = [(a, b) for a, b in spokes if a == hubs[-1] and findings.isdisjoint(graph.pred[b])]
        caption += "; only some such arrows are drawn"
    return arrows + [Arrow(str(a), str(b), style="faint") for a, b in spokes], caption


def _box(
    network: Network, node: int, entries: Mapping[str, str], answer: Consultation | None
) -> Box:
    variable = network.variables[node]
    outcome = node in network.outcomes
    lines = [Line(variable.name, "bold" if outcome else "title")]
    style: BoxStyle = "focus" if outcome else "settled" if variable.name in entries else "plain"
    if variable.name in entries:
        lines.append(Line(entries[variable.name], "remark"))
    if answer and outcome:
        place = network.outcomes.index(node)
        after = answer.after[place]
        likeliest = sorted(of_interest(variable, answer.before[place]), key=lambda s: -after[s])
        lines += [
            Line(f"{variable.states[state]}: {percent(after[state])}", "remark")
            for state in sorted(likeliest[:MOST_LINES])
        ]
    elif answer and node in answer.irrelevant:
        lines.append(Line("no longer matters", "remark"))
    return Box(str(node), tuple(lines), style, "\n".join([variable.name, *variable.states]))
