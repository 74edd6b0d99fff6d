#include "watch/watcher.hpp"

#include <iostream>

namespace dev {

using namespace engine;

namespace {

constexpr const char* padding = "                    "; // over any longer numbers

// The last change of the stack, up to that step.
std::pair<Step, std::string> change_by(Step step, const StackPath& path) {
    const auto later = path.upper_bound(step);
    if (later == path.begin()) return {};
    return *std::prev(later);
}

} // namespace

Watcher::Watcher(Program& program, Rewinder& rewinder, ScriptPlayer& script,
                 std::filesystem::path folder, Handover handover)
    : program_{program}, rewinder_{rewinder}, script_{script}, folder_{std::move(folder)},
      old_path_{std::move(handover.path)},
      is_waiting_{program.flags.play == folder_ / "played.txt"}, stop_{script.end()},
      progress_{folder_ / "progress", std::ios::in} {
    if (const auto crash = handover.crash) {
        const Step step = crash->done + (crash->safe == crash->done ? 1 : 0);
        stop_before(crash->safe + 1, "the game crashed at step " + std::to_string(step));
    }
    show_from_ = std::max(stop_ - seconds(3), change_by(stop_, old_path_).first);
}

bool Watcher::intercept(const RawInput& input, From from) {
    if (!is_waiting_ || from == From::script) return false;
    const auto* key = std::get_if<platform::ButtonChange>(&input);
    if (key != nullptr && platform::is_hotkey(key->button)) return false;
    if (std::holds_alternative<Tick>(input)) return show_from_ || now() >= stop_;
    if (const auto* move = std::get_if<platform::PointerMove>(&input)) pointer_ = *move;
    if (is_press(input) || std::holds_alternative<platform::CloseRequest>(input)) carry_on();
    return is_waiting_;
}

// Nothing is saved unless it is in the recording that the next build will replay. That build goes
// on with the same screens, so what they save as they exit must wait too.
void Watcher::limit(Outputs& outputs) {
    if (is_waiting_ || is_handing_over_) outputs.store = nullptr;
}

void Watcher::on_instance(Instance& /*instance*/) {
    path_ = std::ofstream{folder_ / "now.path"};
    stack_.clear();
    safe_to_draw_ = -1;
}

void Watcher::on_input(const Input& input) {
    const auto* raw = std::get_if<RawInput>(&input);
    const auto* focus = std::get_if<platform::FocusChange>(raw);
    if (raw != nullptr && is_press(*raw)) saves_when_left_.reset();
    if (focus != nullptr)
        saves_when_left_ = focus->gained ? std::nullopt : std::optional{program_.store.own_texts};
}

void Watcher::on_step() {
    note_progress(now());
    // While the player is in the editor the game only idles, and that is kept only if it saves.
    if (saves_when_left_ != program_.store.own_texts) played_until_ = now();
    if (saves_when_left_) saves_when_left_ = program_.store.own_texts;

    const std::string stack = program_.instance->screens().names();
    if (std::exchange(stack_, stack) != stack) {
        path_ << now() << ' ' << stack << '\n' << std::flush;
        safe_to_draw_ = now() > 1 ? now() - 1 : -1;
    }
    if (!is_waiting_ || now() > stop_) return;
    const std::string before = change_by(now(), old_path_).second;
    if (stack == before) return;
    stop_before(now(), "at step " + std::to_string(now()) + " the stack is now [" + stack +
                           "], and it was [" + before + "]");
    rewinder_.seek(now());
}

void Watcher::on_frame() {
    if (is_waiting_ && show_from_) go_to(*std::exchange(show_from_, std::nullopt));
    if (is_waiting_ && now() > stop_) go_to(stop_);
    if (std::filesystem::exists(folder_ / "rebuilt")) {
        if (!is_waiting_ && program_.instance->step() > now()) program_.send(Tick{});
        is_handing_over_ = true;
        program_.connect_outputs();
        program_.last_step = now();
    }
    look_around();
    note_progress(safe_to_draw_);
}

void Watcher::draw() {
    safe_to_draw_ = now();
    note_progress(now());
}

void Watcher::on_stop() {
    if (is_handing_over_)
        progress_.seekp(0) << played_until_ << ' ' << played_until_ << padding << std::flush;
    else
        std::filesystem::remove(folder_ / "progress");
}

void Watcher::stop_before(Step step, const std::string& cause) {
    stop_ = std::min(stop_, step - 1);
    fault_ = cause + ". It has stopped after step " + std::to_string(stop_);
    std::cerr << "watch: " << fault_ << '\n';
}

// On the way, it may find that it must stop sooner.
void Watcher::go_to(Step step) {
    do {
        rewinder_.seek(std::min(step, stop_));
        rewinder_.arrive();
    } while (now() > stop_ && rewinder_.can_go_back());
}

// It goes on from the end, and not from what is showing, so that no save is made twice.
void Watcher::carry_on() {
    go_to(stop_);
    is_waiting_ = false;
    rewinder_.play_on_from_here();
    script_.stop();
    program_.follow_devices();
    if (pointer_) program_.send(*pointer_);
    std::filesystem::remove(folder_ / "played.txt");
}

void Watcher::look_around() {
    if (platform::seconds_now() < next_look_) return;
    next_look_ = platform::seconds_now() + 0.1;
    program_.devices.save_place(); // now, since a crash would lose it
    if (program_.devices.window && program_.devices.window->has_focus())
        std::ofstream{folder_ / "focused", std::ios::app}.close();
    else
        std::filesystem::remove(folder_ / "focused");

    std::string news;
    std::getline(std::ifstream{folder_ / "news"}, news);
    if (news.empty() && is_waiting_)
        news = (fault_.empty() ? "Rebuilt" : "error: " + fault_) + ". Press any key to carry on.";
    program_.notices.keep(news, news.starts_with("error:"));
}

void Watcher::note_progress(Step safe) {
    progress_.seekp(0) << now() << ' ' << safe << padding << std::flush;
}

} // namespace dev
