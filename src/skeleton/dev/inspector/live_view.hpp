// The inspector itself. It is an observer and not a state: it listens to the same
// signals, asks the stack and its screens what they hold, and changes nothing but the time.
//
// inspector.cpp follows the run and obeys the keys, inspector_pointer.cpp takes the mouse and the
// fingers, and inspector_view.cpp draws.
#pragma once

#include "inspector/machine_view.hpp"
#include "inspector/throttle.hpp"
#include "inspector/timeline.hpp"
#include "rewind/rewinder.hpp"

namespace inspector {

class Inspector : public engine::Observer {
public:
    Inspector(engine::Program& program, dev::Rewinder& rewinder, const engine::ScriptPlayer& script,
              bool is_open);
    ~Inspector() override { set_frame({}); }

    Throttle throttle;

    void on_instance(engine::Instance& instance) override;
    void on_step() override;
    void on_frame() override;
    bool intercept(const platform::RawInput& input, engine::From from) override;
    void draw() override;
    [[nodiscard]] std::vector<engine::Button> hotkeys() const override;

private:
    struct Heard {
        std::string signal;
        engine::Step step;
    };

    struct Label {
        int actor;
        std::string text;
        Rect rect;
    };

    struct Shown {
        const fsm::Spec& spec;
        Highlights lit;
        std::string caption;
    };

    // A button of the mouse, or a finger, that came down on a part of the inspector's.
    struct Grab {
        engine::Button by;
        Point from;
        engine::Step step; // as it was then
        bool has_moved = false;
        std::vector<platform::RawInput> if_dragged; // a press on an actor, which the game then gets
    };

    template <class... Args>
    void listen(const std::string& name, fsm::Signal<Args...>& signal);
    void on_decision(const fsm::Decision& decision);
    bool drop_tick(engine::From from);
    void obey(platform::ButtonChange key, engine::From from);
    void show(bool open);
    void set_frame(const platform::Frame& frame);
    void freeze();
    void go_to(engine::Step step);
    void select_next();
    [[nodiscard]] std::vector<engine::ActorInfo> actors() const;

    bool take_pointer(const platform::RawInput& input, engine::From from);
    bool take_button(platform::ButtonChange change, engine::From from);
    bool take_touch(platform::TouchChange change, engine::From from);
    bool move_to(Point in_game, engine::From from);
    void hand_over(const std::vector<platform::RawInput>& inputs, engine::From from);
    bool press(engine::Button by, const std::vector<platform::RawInput>& inputs, engine::From from);
    bool release(engine::Button by);
    void drag(Point by);
    [[nodiscard]] std::optional<int> actor_at(Point at) const;
    [[nodiscard]] bool is_on_the_action() const;
    [[nodiscard]] bool offers_to_open() const;

    void draw_buttons() const;
    void draw_side() const;
    [[nodiscard]] std::vector<Label> labels() const;
    [[nodiscard]] Timeline timeline() const;
    [[nodiscard]] Rect graph_area() const;
    Shown show_machine();

    [[nodiscard]] engine::Instance& game() const { return *program_.instance; }
    [[nodiscard]] const engine::Screens& screens() const { return game().screens(); }

    engine::Program& program_;
    engine::Devices& devices_ = program_.devices;
    dev::Rewinder& rewinder_;
    const engine::ScriptPlayer& script_;

    bool open_ = false, large_ = false;
    engine::From driver_ = engine::From::pump; // of the last thing that was done to it
    std::optional<platform::Window::Place> before_widening_;
    std::vector<Heard> heard_;
    Trail<LogLine> log_;
    Highlights flow_;
    Cast cast_;
    Breakpoints breakpoints_;
    MachineView machine_;
    Point pointer_;
    std::optional<Grab> grab_;
    std::optional<platform::RawInput> withheld_move_;
    std::vector<fsm::Connection> to_instance_;
    fsm::Connection to_rewinder_;
};

} // namespace inspector
