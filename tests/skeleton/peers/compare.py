"""Reads the runs that charts.cpp prints, and repeats each in Qt's SCXML interpreter."""
import json
import re
import sys

from PySide2.QtCore import QBuffer, QByteArray, QCoreApplication, qInstallMessageHandler
from PySide2.QtScxml import QScxmlStateMachine

# The exported guards are all false. These go by the count of calls, as ours do.
GUARDS = "({calls: 0, " + ", ".join(f"get g{n}() {{ return this.calls % 3 == {n} }}" for n in range(3)) + "})"


def compare(run):
    text = re.sub(r'(<data id="guards" expr=")[^"]*', lambda match: match[1] + GUARDS, run["scxml"])
    text = re.sub(r'<log expr="([^"]*)"', r'<log expr="(++guards.calls, \1)"', text)
    data = QBuffer()
    data.setData(QByteArray(text.encode()))
    data.open(QBuffer.ReadOnly)
    theirs, calls = QScxmlStateMachine.fromData(data), []
    assert not theirs.parseErrors(), ([error.toString() for error in theirs.parseErrors()], text)
    theirs.log.connect(lambda _label, name: calls.append(name))
    for step, (event, hooks, states) in enumerate(run["steps"]):
        calls.clear()
        theirs.submitEvent(event) if step else theirs.start()
        for _ in range(3):  # the step is queued, and so is each log that it writes
            app.processEvents()
        found = [" ".join(calls), "+".join(sorted(theirs.activeStateNames(), key=lambda name: int(name[1:])))]
        assert found == [hooks, states], f"seed {run['seed']}, step {step}: Qt has {found} after {run['steps'][:step + 1]}\n{text}"
    return len(run["steps"])


app = QCoreApplication()
qInstallMessageHandler(lambda *_: None)  # it prints each log too
steps = [compare(json.loads(line)) for line in sys.stdin]
assert len(steps) >= 400, f"there were only {len(steps)} runs"
print(f"ok: Qt agrees on {sum(steps)} steps of {len(steps)} random charts")
