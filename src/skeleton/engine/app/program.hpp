// The program owns the event pump and the running game, which is called the instance. The loop, in
// loop.cpp, takes inputs from the pump and sends them to the instance.
#pragma once

#include "engine/app/devices.hpp"
#include "engine/app/flags.hpp"
#include "engine/app/observer.hpp"
#include "engine/instance/instance.hpp"

namespace engine {

struct Program {
    Program(std::unique_ptr<AnyGame> loaded, Flags given);

    // In loop.cpp.
    bool frame(); // one turn of the loop. Returns false once the game is over
    [[nodiscard]] bool is_intercepted(const RawInput& input, From from);
    void send(const Input& input); // to the game
    [[nodiscard]] bool is_over() const;

    // In program.cpp.
    void start();           // makes a new instance from the setup
    void connect_outputs(); // call it when an observer's `limit` has changed
    void follow_devices();  // call it when the pump's inputs reach the game again, after a replay
    void save_again();      // whatever couldn't be saved before
    void load_if_changed(const std::string& saved_file);
    [[nodiscard]] bool is_replaying() const; // whether any observer is
    void finish();                           // every screen exits

    // Each of these is declared after those that it needs.
    std::unique_ptr<AnyGame> game; // its code and content
    Flags flags;
    Notices notices;
    Store store; // the player's files
    Devices devices;
    platform::Pump pump;
    Setup setup;                        // how the run begins
    std::unique_ptr<Instance> instance; // the running game
    std::vector<std::unique_ptr<Observer>> observers;

    std::optional<Step> last_step; // as from --steps
    float blend = 1;               // how far this frame lies between the last tick and the next
    Exit status = Exit::success;

private:
    void draw();
    [[nodiscard]] Outputs outputs();

    std::vector<fsm::Connection> connections_;
};

} // namespace engine
