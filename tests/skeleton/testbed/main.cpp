#include "inspector/inspector.hpp"
#include "testbed/screens.hpp"

int main(int argc, char** argv) {
    auto parts = testbed::parts();
    parts.observers.push_back(inspector::attach);
    return engine::run_game(argc, argv, parts);
}
