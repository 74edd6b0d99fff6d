// Prints charts for compare.py and compare.mjs, as a line of JSON each.
//
//     outside_charts qt|scion COUNT   random charts as SCXML, and what ours did with random events
//     outside_charts names            diagrams of charts whose names could be mistaken for syntax
#include "fsm/diagram/diagram.hpp"
#include "fsm/random_charts.hpp"
#include "fsm/text.hpp"

#include <iostream>

namespace {

std::string json(const std::string& text) {
    std::string quoted = "\"";
    for (const char c : text)
        quoted += c == '\n' ? "\\n" : (c == '"' || c == '\\' ? "\\" : "") + std::string{c};
    return quoted + '"';
}

void print_run(std::uint64_t seed, charts::Peer peer) {
    const fsm::Spec spec = charts::RandomChart{seed, peer}.spec;
    fsm::Findings findings;
    const auto chart =
        fsm::Chart<charts::Log>::compile(spec, charts::logging_behaviour(), findings);
    if (!chart) return; // it has an endless loop
    fsm::Random random{seed};
    fsm::ChartState actor;
    charts::Log log;
    std::vector<std::string> steps;
    try {
        for (int step = 0; step < 25; ++step) {
            const auto before = std::ssize(log.calls);
            const int event = random.below(charts::events);
            step == 0 ? chart->start(actor, log) : void(chart->send(actor, event, log, random));
            if (peer == charts::Peer::scion && chart->is_final(actor))
                break; // SCION would stop there
            const std::vector<std::string> calls{log.calls.begin() + before, log.calls.end()};
            steps.push_back("[" + json("E" + std::to_string(event)) + "," +
                            json(fsm::joined(calls, " ")) + "," + json(chart->describe(actor)) +
                            "]");
        }
    } catch (const fsm::EndlessLoop&) { // NOLINT(bugprone-empty-catch): the earlier steps count
    }
    if (steps.empty()) return;
    std::string scxml;
    try {
        scxml = fsm::to_scxml(spec);
    } catch (const fsm::NoScxml&) {
        return;
    }
    std::cout << "{\"seed\":" << seed << ",\"scxml\":" << json(scxml) << ",\"steps\":["
              << fsm::joined(steps, ",") << "]}\n";
}

// The name is a parent's or a leaf's, and also an event's, a guard's and an action's.
void print_diagrams(const std::string& name, bool is_parent) {
    const fsm::RowSpec back{
        .event = name, .to = {{name}}, .action = name, .guard = name, .raise = {name}};
    fsm::Spec spec{.initial = name};
    spec.states = {{.name = name, .rows = {{name, {{"TB"}}}, {.event = name, .op = "stay"}}},
                   {.name = "TB",
                    .rows = {back, {"after", {{name}, {"TB"}}, "", "", "", "", 9}},
                    .final = true}};
    if (is_parent) {
        spec.states[0].initial = "Deep";
        spec.states[0].rows.push_back({name, {{"Inner"}}});
        spec.states.push_back({.name = "Inner", .parent = name, .initial = "Deep", .tick = name});
        spec.states.push_back({.name = "Deep", .rows = {back}, .parent = "Inner"});
    }
    std::cout << "{\"name\":" << json(name) << ",\"states\":" << spec.states.size()
              << ",\"dot\":" << json(fsm::to_dot(spec))
              << ",\"mermaid\":" << json(fsm::to_mermaid(spec))
              << ",\"scxml\":" << json(fsm::to_scxml(spec)) << "}\n";
}

} // namespace

int main(int argc, char** argv) {
    for (int seed = 1; argc == 3 && seed <= std::stoi(argv[2]); ++seed)
        print_run(static_cast<std::uint64_t>(seed),
                  std::string{argv[1]} == "qt" ? charts::Peer::qt : charts::Peer::scion);
    if (argc == 3) return 0;
    for (const std::string name :
         {"state",    "State",     "note",        "end",          "as",
          "class",    "classDef",  "style",       "click",        "href",
          "default",  "direction", "Redirection", "direction LR", "scale",
          "hide",     "root",      "root_start",  "stateDiagram", "accTitle",
          "accDescr", "left",      "of",          "node",         "edge",
          "graph",    "subgraph",  "cluster_TB",  "9lives",       "42",
          "_",        "a b",       "a.b",         "a-b",          "a:b",
          "a;b",      "a,b",       "a\"b",        "a'b",          "a\\",
          "a\nb",     "{",         "}",           "[*]",          "-->",
          "--",       "%%",        ":::",         "<<fork>>",     "[[choice]]",
          "Event<1>", "a&b",       "#",           "Zoë",          "游戏"}) {
        for (const bool is_parent : {false, true}) print_diagrams(name, is_parent);
    }
}
