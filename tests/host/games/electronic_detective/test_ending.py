from itertools import combinations

import pytest

from detective_host.games.electronic_detective.cases import par
from detective_host.games.electronic_detective.deduction.knowledge import Knowledge
from detective_host.games.electronic_detective.deduction.shortest_proof import shortest_proof
from detective_host.games.electronic_detective.ending import explanation
from detective_host.games.electronic_detective.pages import Page
from detective_host.session.set_up import Seat, SetUp
from support.detective_table import CASE, Table


def explained(session, page):
    assert session.pages.open(page)
    return session.pages.explanation(session.solution())


@pytest.mark.parametrize("case", [4, 6, 12])
def test_no_fewer_statements_prove_it(case):
    *_, (evidence, _, _) = par.play(case, 1)
    proof, murderer = shortest_proof(evidence), Knowledge(evidence).candidates
    assert Knowledge(evidence.only(proof)).candidates == murderer
    for fewer in combinations(evidence.statements, len(proof) - 1):
        knowledge = Knowledge(evidence.only(fewer))
        assert any(map(knowledge.could_be, knowledge.weapons_open_to.keys() - murderer))


def test_the_ending_tells_when_a_player_who_went_on_could_have_stopped(tmp_path):
    table = Table(tmp_path).press("2 1 ENTER")
    *questioning, _ = par.play(CASE, 2)
    for move in questioning:
        table.console.type_keys(move.keys)
        table.settle()
    table.press("SUSPECT 1 ENTER END SUSPECT 3 ENTER END ACCUSE 15 ENTER")
    session = Table(tmp_path, case=None).session
    turns = session.solution().par
    assert session.solution().result.turns == turns + 2
    proof, route = explained(session, Page.PROOF), explained(session, Page.PAR)
    assert proof.summary.startswith(f"You could first have been sure after turn {turns}.")
    assert proof.summary.endswith("prove that Eileen Stellar (15) did it.")
    assert sum(len(suspects) for suspects, _ in proof.reasons) == 18
    assert (proof.steps[-1].left, route.steps[-1].left, len(route.steps)) == (
        "only 15",
        "only 15",
        turns,
    )


def test_each_person_has_a_proof_from_what_they_had_heard_before_they_accused(tmp_path):
    table = Table(tmp_path, set_up=SetUp(2, (Seat("Ann"), Seat("Bo"), Seat("Cy")), CASE))
    table.press("SUSPECT 2 ENTER QUESTION 2 ENTER END ACCUSE 1 ENTER SUSPECT 20 ENTER END")
    session = table.press("ACCUSE 15 ENTER").session
    assert session.ending.title == "Ann wins!"
    assert [len(each.statements) for each in session.ending.evidence.values()] == [3, 1, 2]
    assert explained(session, Page.PROOF).steps == [
        explanation.Step('Is the murderer a man? Al Farook (2): "No."', "9 left")
    ]
    session.pages.explain_next(session.ending)
    assert explained(session, Page.PROOF).summary.startswith("Bo had not heard enough to be sure")
